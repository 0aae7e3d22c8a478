#!/usr/bin/env bash
# Usage: fetch-source.sh imgui|sdl
# Prints the folder that holds the library's source, fetching it into the cache on first use.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

case ${1:-} in
  imgui)
    package=imgui version=1.92.2b series=1.92
    repository=${STEPBACK_IMGUI_REPOSITORY:-https://github.com/ocornut/imgui}
    commit=${STEPBACK_IMGUI_COMMIT:-45acd5e0e82f4c954432533ae9985ff0e1aad6d5}
    ;;
  sdl)
    package=libsdl2 version=2.32.10 series=2.32
    repository=${STEPBACK_SDL_REPOSITORY:-https://github.com/libsdl-org/SDL}
    commit=${STEPBACK_SDL_COMMIT:-5d249570393f7a37e037abf22cd6012a4cc56a71}
    ;;
  *) fail "usage: fetch-source.sh imgui|sdl" ;;
esac

keyring=/usr/share/keyrings/debian-archive-keyring.gpg
destination=$STEPBACK_CACHE/sources/$1-$version

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands these itself
  apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    grep -E '/debian/?$' | head -n 1
}

# A private source list leaves the system's apt untouched. The signed index supplies the checksum.
from_debian() {
  local mirror address file checksum
  [[ -f $keyring ]] && have apt-get && mirror=$(debian_mirror) || return
  mkdir -p "$work"/apt/{lists/partial,cache,parts}
  echo "deb-src [signed-by=$keyring] $mirror forky main" >"$work/apt/sources.list"
  local options=(-qq "-oDir::Etc::SourceList=$work/apt/sources.list"
    "-oDir::Etc::SourceParts=$work/apt/parts" "-oDir::State::Lists=$work/apt/lists"
    "-oDir::Cache=$work/apt/cache" "-oAPT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update >&2 || return
  read -r address file _ checksum < <(cd "$work" &&
    apt-get "${options[@]}" source --print-uris "$package" | grep -E "_$series\.[^ ]*\.orig\.tar\.[a-z]+ ") || return
  [[ $file == "${package}_${version}"[+.]* ]] || say "Debian no longer has $package $version; using $file"
  /usr/lib/apt/apt-helper "${options[@]}" download-file "${address//\'/}" "$work/$file" "$checksum" >&2 || return
  mkdir "$work/source"
  tar -xf "$work/$file" -C "$work/source" --strip-components=1 --no-same-owner
}

from_git() {
  have git || fail "git is needed to fetch $package"
  rm -rf "$work/source"
  git init --quiet "$work/source" &&
    git -C "$work/source" fetch --quiet --depth 1 "$repository" "$commit" &&
    git -C "$work/source" checkout --quiet FETCH_HEAD
}

if [[ ! -d $destination ]]; then
  say "Fetching the source of $package $version"
  mkdir -p "$STEPBACK_CACHE/sources"
  work=$(mktemp -d "$STEPBACK_CACHE/sources/partial.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  if [[ ${STEPBACK_SOURCES:-} == git ]] || ! from_debian; then
    from_git || fail "could not fetch $package from $repository; check the network"
  fi
  mv "$work/source" "$destination"
fi
echo "$destination"

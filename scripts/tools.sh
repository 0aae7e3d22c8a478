# shellcheck shell=bash
# Installs the compilers and test tools on first use, and puts them on PATH.

MICROMAMBA_VERSION=2.3.2-0
# That of Red Hat 8, which many clusters run. The solver is told that this machine has no newer one,
# so it picks that version's sysroot to build against, and libraries that run there.
OLDEST_GLIBC=2.28
# The status of a test part that this machine cannot run.
SKIPPED=77

download_micromamba() {
  local platform
  case $(uname -sm) in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) fail "no micromamba is known for $(uname -sm); install micromamba, mamba or conda" ;;
  esac
  have curl || fail "curl is needed to download micromamba; install curl, micromamba, mamba or conda"
  local releases=${STEPBACK_MICROMAMBA_RELEASES:-https://github.com/mamba-org/micromamba-releases/releases/download}
  local address=$releases/$MICROMAMBA_VERSION/micromamba-$platform
  say "Downloading micromamba $MICROMAMBA_VERSION"
  mkdir -p "$(dirname "$1")"
  curl --fail --location --progress-bar --output "$1.part" "$address" ||
    fail "could not download $address; install micromamba, mamba or conda and try again"
  chmod +x "$1.part"
  mv "$1.part" "$1"
}

# Prints a program that can create a conda environment.
find_installer() {
  local own=$STEPBACK_CACHE/bin/micromamba candidate
  for candidate in micromamba "$own" mamba conda; do
    have "$candidate" && echo "$candidate" && return
  done
  download_micromamba "$own"
  echo "$own"
}

# create_environment FILE FOLDER
# `conda env create` would also ask the user's own channels, Anaconda's `defaults` among them, and
# has no flag to stop that. Plain `create` has, and is the same in all three installers.
create_environment() {
  local installer package packages=()
  installer=$(find_installer) || exit
  while read -r package; do
    packages+=("$package")
  done < <(sed -n '/^dependencies:/,$s/^  - //p' "$1")
  say "Installing the tools of $1 into $2 (once)"
  rm -rf "$2"
  MAMBA_ROOT_PREFIX=$STEPBACK_CACHE/mamba CONDA_PKGS_DIRS=$STEPBACK_CACHE/mamba/pkgs \
    CONDA_OVERRIDE_GLIBC=$OLDEST_GLIBC "$installer" create --yes --prefix "$2" \
    --override-channels --channel conda-forge "${packages[@]}" >&2 ||
    fail "could not install the tools in $1; check the network and the free disk space"
  touch "$2/.complete"
}

# Prints the folder that holds the packages of an environment file, installing them on first use.
environment_of() {
  local folder
  folder=$STEPBACK_CACHE/tools-$(cat "$1" - <<<"$OLDEST_GLIBC" | cksum | cut -d' ' -f1)
  [[ -f $folder/.complete ]] || create_environment "$1" "$folder"
  echo "$folder"
}

on_linux() { [[ $(uname -s) == Linux ]]; }

# Takes the reason why this machine cannot do something.
skip() {
  printf 'dev: %s\n' "$*" >&2
  exit "$SKIPPED"
}

use_tools() {
  if ! on_linux; then
    # Neither CMake 4 nor this Clang looks for Apple's headers by itself.
    SDKROOT=${SDKROOT:-$(xcrun --sdk macosx --show-sdk-path)} ||
      fail "this needs Apple's command line tools: xcode-select --install"
    export SDKROOT
  fi
  TOOLS=$(environment_of environment.yml) || exit
  export PATH=$TOOLS/bin:$PATH CMAKE_PREFIX_PATH=$TOOLS CC=clang CXX=clang++
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
  export CCACHE_DIR=$STEPBACK_CACHE/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
  # The language of the terminal does not change what Clang makes.
  export CCACHE_SLOPPINESS=locale
  # Two sets of tools may have one compiler and different headers, which ccache cannot tell.
  export CCACHE_NAMESPACE=${TOOLS##*/}
  CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
  export CTEST_PARALLEL_LEVEL
  export LDFLAGS="-Wl,-rpath,$TOOLS/lib"
  # The system's libc++ may be older than the headers that come with the compiler.
  on_linux || LDFLAGS+=" -L$TOOLS/lib"
  # An emsdk of the user's own must not be mixed with these tools.
  unset EMSDK EM_CONFIG EM_CACHE
}

use_node_packages() {
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the JavaScript packages"
  npm ci --ignore-scripts --no-audit --no-fund >&2 || fail "npm ci failed; check the network"
  cp package-lock.json node_modules/.installed-lock
}

# Takes Debian's names. Only root and CI get a system changed for them.
install_system_packages() {
  local missing=("$@") as_root=(env)
  on_linux || skip "this needs ${missing[*]}, which ./dev installs only on Linux"
  if ! have apt-get || [[ $EUID != 0 && -z ${CI:-} ]]; then
    fail "this needs ${missing[*]}. On Debian: sudo apt-get install ${missing[*]}"
  fi
  [[ $EUID == 0 ]] || as_root=(sudo env)
  say "Installing ${missing[*]}"
  { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"; } >&2 ||
    fail "could not install ${missing[*]}"
}

# Takes PROGRAM:DEBIAN_PACKAGE pairs.
need_system_programs() {
  local pair absent=()
  for pair in "$@"; do have "${pair%%:*}" || absent+=("${pair##*:}"); done
  ((${#absent[@]} == 0)) || install_system_packages "${absent[@]}"
}

# Users' text is drawn in the system's fonts, and a bare Linux has none for most scripts.
need_fonts() {
  on_linux || return 0
  need_system_programs fc-list:fontconfig
  [[ -n $(fc-list ':charset=6c49 306e d55c') ]] || install_system_packages fonts-wqy-microhei
  [[ -n $(fc-list ':charset=5dc 1ec7 1d538') ]] || install_system_packages fonts-dejavu-core
}

need_pango() {
  [[ $(/sbin/ldconfig -p) == *libpangocairo-1.0.so.0* ]] ||
    install_system_packages libpangocairo-1.0-0
}

need_browser() {
  local name
  for name in "${STEPBACK_CHROMIUM:-}" chromium-headless-shell google-chrome chromium chromium-browser \
    {,"$HOME"}/Applications/{"Google Chrome.app/Contents/MacOS/Google Chrome",Chromium.app/Contents/MacOS/Chromium}; do
    STEPBACK_CHROMIUM=$(command -v "$name") && export STEPBACK_CHROMIUM && return
  done
  # It has no window to draw round each page, and scripts/browser.js has it draw with Mesa.
  need_system_programs chromium-headless-shell:chromium-headless-shell glxinfo:mesa-utils
  STEPBACK_CHROMIUM=$(command -v chromium-headless-shell)
  export STEPBACK_CHROMIUM
}

need_cli_tools() {
  need_system_programs parallel:parallel qqwing:qqwing make:make rsvg-convert:librsvg2-bin
}

need_pdf_tools() { need_system_programs pdftotext:poppler-utils; }

need_display_tools() {
  on_linux || skip "this draws on an X server of its own, and so needs Linux"
  need_system_programs Xvfb:xvfb xdotool:xdotool xclip:xclip
}

# Firefox and WebKit have no software WebGL of their own. Mesa's comes with glxinfo.
need_mesa() { need_system_programs glxinfo:mesa-utils; }

need_webkit() {
  need_display_tools
  need_mesa
  need_system_programs WebKitWebDriver:webkit2gtk-driver
}

need_firefox() {
  need_display_tools
  need_mesa
  have "${STEPBACK_FIREFOX:-firefox}" || need_system_programs firefox-esr:firefox-esr
  STEPBACK_FIREFOX=$(command -v "${STEPBACK_FIREFOX:-firefox-esr}" || command -v firefox)
  export STEPBACK_FIREFOX
}

need_arm_tools() {
  [[ $(uname -sm) == "Linux x86_64" ]] || skip "this cross-compiles from x86-64 Linux"
  STEPBACK_ARM_TOOLS=$(environment_of tests/arm/environment.yml) || exit
  export STEPBACK_ARM_TOOLS STEPBACK_EMULATOR=$STEPBACK_ARM_TOOLS/bin/qemu-execve-aarch64
  export QEMU_LD_PREFIX=$STEPBACK_ARM_TOOLS/aarch64-conda-linux-gnu/sysroot
}

need_installers() {
  STEPBACK_INSTALLERS=$(environment_of tests/conda/environment.yml) || exit
  export STEPBACK_INSTALLERS
}

need_tidy() {
  STEPBACK_TIDY=$(environment_of scripts/tidy-environment.yml) || exit
  export STEPBACK_TIDY
}

need_oldest_python() {
  STEPBACK_OLDEST_PYTHON=$(environment_of tests/python/environment.yml) || exit
  export STEPBACK_OLDEST_PYTHON
}

# shellcheck shell=bash
# Messages and the cache folder, shared by every script.

export STEPBACK_CACHE=${STEPBACK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/stepback}

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

#!/usr/bin/env bash
# Usage: lint.sh format|style|tidy. Run it through ./dev, which supplies the tools.
set -euo pipefail
source scripts/common.sh

cpp_files() { find src tests bench \( -name '*.cpp' -o -name '*.hpp' \) -print0; }
web_files=(README.md docs shell web/*.js scripts bench tests lessons assignments eslint.config.js)

format() {
  cpp_files | xargs -0 clang-format -i
  ruff format --quiet --no-cache python tests
  npx prettier --log-level warn --write "${web_files[@]}"
}

style() {
  say "clang-format, Prettier"
  cpp_files | xargs -0 clang-format --dry-run --Werror
  npx prettier --log-level warn --check "${web_files[@]}"
  say "ShellCheck, actionlint"
  shellcheck --external-sources dev .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
  say "Ruff, mypy"
  ruff check --quiet --no-cache python tests
  ruff format --quiet --no-cache --check python tests
  "$STEPBACK_OLDEST_PYTHON/bin/mypy" --no-error-summary
  say "ESLint, tsc"
  npx eslint --max-warnings 0 .
  cmake --build --preset native --target protocol
  npx tsc --project tsconfig.json
  npx tsc --project web/tsconfig.json
}

tidy() {
  say "clang-tidy"
  # Not through the build, which may be running.
  node scripts/protocol.js build/native/protocol
  # The build compiles our files in batches, and those are what the linter is given.
  node -p 'require("./build/native/compile_commands.json").map(({ file }) => file)
      .filter((file) => /^(src|tests|bench|build)\/.*[.]c(pp|xx)$/.test(path.relative(".", file))).join("\n")' |
    tr '\n' '\0' | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$STEPBACK_TIDY/bin/clang-tidy" \
    -p build/native --quiet --config-file=.clang-tidy --extra-arg=-fno-caret-diagnostics
}

case $1 in
  format)
    format
    exit
    ;;
  style) style ;;
  tidy) tidy ;;
  *) fail "there is no lint part named '$1'; see ./dev help" ;;
esac
say "Lint passed: $1"

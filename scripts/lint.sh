#!/usr/bin/env bash
# Runs every linter, even after one has failed. ./dev lint sets up what they need.
# Usage: lint.sh [FILE OR FOLDER...], which limits clang-format and clang-tidy to those.
set -uo pipefail

status=0
check() { "$@" || status=1; }

places=("$@")
[[ $# -gt 0 ]] || places=(bench src tests)
mapfile -t sources < <(find "${places[@]}" -name '*.cpp' -o -name '*.h')

if [[ ${#sources[@]} -gt 0 ]]; then
  check clang-format --dry-run --Werror "${sources[@]}"
  check node scripts/tidy.ts "${sources[@]}"
fi
check npm run --silent lint
check shellcheck --external-sources dev .ci/run scripts/*.sh
exit $status

#!/usr/bin/env bash
# The checks that need a clean clone and a build from nothing, which are too slow for ./dev test.
# They test the last commit. Run ./dev test first, for the tools that judge them.
# Usage: scripts/check-release.sh [netlify] [pack] [git]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
checks=" ${*:-netlify pack git} "
tools=$PWD/.toolchain/env/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
clone=$scratch/hatchery
git clone --quiet . "$clone"

# As Netlify does it: an install, then the command, with no graphics driver and a public address.
check_netlify() (
  cd "$clone"
  PATH=$tools npm ci --loglevel=error
  [[ ! -e dist ]]
  URL=https://hatchery.example __EGL_VENDOR_LIBRARY_DIRS=$scratch \
    bash -c "$(sed -n 's/^command = "\(.*\)"$/\1/p' netlify.toml)"
  ls dist/{index.html,embed.html,article.html,hatchery.js,hatchery-creature.js,preview.png}
  grep -F 'content="https://hatchery.example/preview.png"' dist/index.html
  [[ -z $(git status --porcelain) ]]
)

check_package() {
  PATH=$tools HATCHERY_PACKAGE=$1 npx playwright test package.spec.ts
}

check_pack() {
  (cd "$clone" && PATH=$tools npm pack --pack-destination "$scratch")
  check_package "$scratch"/*.tgz
}

check_git() {
  check_package "git+file://$clone"
}

for check in $checks; do
  echo "== $check"
  "check_$check"
done
echo "Passed:$checks"

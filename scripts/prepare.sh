#!/usr/bin/env bash
# npm runs this after an install in the checkout, where a build would be a surprise, and also while
# another project installs the package from a git address, where nothing else would build it.
set -euo pipefail
[[ ${npm_config_local_prefix:-.} -ef . ]] || ./dev build web >&2

#!/usr/bin/env bash
# Downloads one archive of a Debian source package into the current folder, from the mirror that
# the system uses. apt gets its own state folder, so this needs no root and changes nothing else.
# Usage: debian-source.sh NAME_VERSION.orig.tar.xz
set -euo pipefail

state=$PWD/apt
mkdir -p "$state"/{parts,lists/partial,cache}
awk '/^$/ { exit }
     { sub(/^Types:.*/, "Types: deb-src"); sub(/^Suites:.*/, "Suites: trixie"); print }' \
  /etc/apt/sources.list.d/debian.sources >"$state/parts/debian.sources"

apt=(apt-get -qq -oDir::Etc::SourceList=/dev/null -oDir::Etc::SourceParts="$state/parts"
  -oDir::State::Lists="$state/lists" -oDir::Cache="$state/cache")
"${apt[@]}" update
"${apt[@]}" source --download-only "${1%%_*}"

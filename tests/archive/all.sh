#!/bin/sh
# Writes into out/ all that must be the same from an archive as from a build, and all that is said meanwhile.
set -eu
export CAXTON_CACHE="$PWD/cache"
mkdir -p out
exec >out/said.txt 2>&1
caxton build exercises/*.yaml exercises/*.md scripts.yaml
caxton check exercises win.yaml --report json
for format in svg png eps html epub; do caxton build scripts.yaml --format $format; done
for language in de es fr it nl pt ru; do
  caxton new book --language $language >$language.yaml
  caxton build $language.yaml
done

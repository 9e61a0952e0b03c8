name: Test and package
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  ubuntu:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      # Ubuntu's Chromium is a snap, which cannot read the tests' temporary folders.
      - run: scripts/test --label-exclude outside
      - run: scripts/package && tests/archive_test.sh build/caxton-*.tar.gz

  # An archive runs wherever the C library is no older than its builder's, so it is built on the oldest system.
  linux-archive:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package && scripts/roots build/caxton-*.tar.gz
      - run: cpack --config build/CPackConfig.cmake -B build
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.runner }}
          path: |
            build/caxton-*.tar.gz
            build/caxton_*.deb

  macos:
    runs-on: macos-15
    # It has never been run, so it must not hold a release up.
    continue-on-error: true
    steps:
      - uses: actions/checkout@v4
      - run: brew bundle --file packaging/Brewfile
      - run: scripts/package
      - run: build/caxton build --strict exercises
      - run: scripts/test --label-exclude outside --tests-regex '^(base|chess|locale|words|notation|document|formats|solve|check|content)$'
      - uses: actions/upload-artifact@v4
        with:
          name: archive-macos
          path: build/caxton-*.tar.gz

  windows:
    runs-on: windows-2022
    continue-on-error: true
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p cairo:p pango:p harfbuzz:p fontconfig:p freetype:p glib2:p librsvg:p libpng:p
            libjpeg-turbo:p libdeflate:p zstd:p qrencode:p uchardet:p yaml-cpp:p md4c:p cli11:p fmt:p nlohmann-json:p
      # The test programs need a POSIX shell, so the samples are the test.
      - run: scripts/build build program -DCAXTON_TESTS=OFF
      - run: build/caxton check --engine none exercises/spot-the-mate.yaml exercises/pawn-endings.yaml
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: archive-windows
          path: build/caxton-*.tar.gz

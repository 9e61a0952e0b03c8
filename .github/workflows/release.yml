name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    uses: ./.github/workflows/test.yml
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: release
          pattern: archive-*
          merge-multiple: true
      - name: The tag must be the version, by which action.yml finds the archive
        run: test -f "release/caxton-${GITHUB_REF_NAME#v}-linux-x86_64.tar.gz"
      - run: cd release && sha256sum -- * >../SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md release/* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

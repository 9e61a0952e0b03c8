name: Caxton
description: Checks chess exercises, marks each fault in the pull request, and can attach their PDFs.
inputs:
  paths:
    description: The files and folders to check. Put quotes round a name that has spaces.
    default: .
  options:
    description: More options of `caxton check`.
    default: --strict
  pdfs:
    description: If `true`, the PDFs are attached to the run, with their answer keys.
    default: "false"
  build-options:
    description: More options of `caxton build`, for the PDFs.
    default: ""
  archive:
    description: The path or the address of an archive, in place of that of this action's release.
    default: ""
runs:
  using: composite
  steps:
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action" install'
      env:
        ARCHIVE: ${{ inputs.archive }}
        RELEASES: https://github.com/${{ github.action_repository }}/releases
    - uses: actions/cache/restore@v4
      id: cache
      with:
        path: ${{ runner.temp }}/caxton-cache
        key: caxton-${{ runner.arch }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: caxton-${{ runner.arch }}-
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action" check'
      env:
        PATHS: ${{ inputs.paths }}
        OPTIONS: ${{ inputs.options }}
    # A run that fails has still solved the other exercises.
    - uses: actions/cache/save@v4
      if: always() && steps.cache.outcome == 'success'
      with:
        path: ${{ runner.temp }}/caxton-cache
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - shell: bash
      if: inputs.pdfs == 'true'
      run: '"$GITHUB_ACTION_PATH/packaging/action" build'
      env:
        PATHS: ${{ inputs.paths }}
        OPTIONS: ${{ inputs.build-options }}
    - uses: actions/upload-artifact@v4
      if: inputs.pdfs == 'true'
      with:
        name: caxton-pdfs
        path: ${{ runner.temp }}/caxton-pdfs

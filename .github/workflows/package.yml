name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu that Qt supports, since a build needs the glibc that it was made on.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      # The tools would ask before using sudo, and nobody is here to answer.
      - name: Install the system's packages
        if: runner.os == 'Linux'
        working-directory: tools
        run: |
          read -ra packages <<< "$(python -c 'from kit import setup; print(*setup.missing_packages(True))')"
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends "${packages[@]}" strace desktop-file-utils

      - name: Check and test
        run: |
          # Where CI is set a skipped test fails, and some tests can run only on Linux.
          if [ "$RUNNER_OS" != Linux ]; then unset CI; fi
          python tools/check.py

      # Also after a failed test, so that one run tells about both. Only a clean run uploads.
      - name: Build and verify
        if: ${{ !cancelled() }}
        run: python tools/package.py --verify --archive

      # As an archive, because an upload drops links and executable bits.
      - uses: actions/upload-artifact@v4
        with:
          name: ratna-mela-${{ runner.os }}-${{ runner.arch }}
          path: dist/ratna-mela-*
          compression-level: 0
          if-no-files-found: error

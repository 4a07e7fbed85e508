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

defaults:
  run:
    shell: bash

env:
  PYTHONUTF8: "1"

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, since a build needs the glibc that it was made on. The linters run only here.
          - { os: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { os: windows-2025, checks: --no-linters }
          - { os: macos-15, checks: --no-linters }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Place the cache of downloads
        run: echo "UV_CACHE_DIR=$RUNNER_TEMP/uv" >> "$GITHUB_ENV"
      - uses: actions/cache@v5
        with:
          path: ${{ env.UV_CACHE_DIR }}
          key: uv-${{ matrix.os }}-${{ hashFiles('uv.lock') }}
          restore-keys: uv-${{ matrix.os }}-
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Check and test
        run: python tools/check.py ${{ matrix.checks }}

      # Also after a failed test, so that one run tells about both. Only a clean run uploads.
      # The .deb can't be tried in a container, so the next job tries it.
      - name: Build and verify
        if: ${{ !cancelled() }}
        run: |
          if [ "$RUNNER_OS" = Linux ]; then
            python tools/package.py --verify --archive
            python tools/package.py --no-build --installer
          else
            python tools/package.py --verify --archive --installer
          fi

      # The archive and the installer. The folder itself would lose its links and executable bits.
      - uses: actions/upload-artifact@v7
        with:
          name: ratna-mela-${{ runner.os }}-${{ runner.arch }}
          path: dist/ratna-mela[-_]*
          compression-level: 0
          if-no-files-found: error

  install-on-ubuntu:
    needs: package
    # Whatever became of the other two systems.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: ratna-mela-Linux-X64
      - run: |
          sudo apt-get update
          sudo apt-get install --yes ./ratna-mela_*.deb xvfb
          xvfb-run ratna-mela --doctor

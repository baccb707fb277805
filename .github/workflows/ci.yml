name: CI

on:
  push:
    branches: ['**']
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's chromium and firefox-esr, which Ubuntu does not have.
    container:
      image: node:20-bookworm
      # Browsers need more shared memory than a container's default, and leave child processes to be reaped.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
        with:
          # The tests clone this checkout, to install it from a git URL.
          fetch-depth: 0
          persist-credentials: false
      - name: Own the checkout, which git otherwise refuses to read
        run: chown -R "$(id -u):$(id -g)" .
      - name: Install npm 11, as the image's npm 10 fails to install Vite 8
        run: npm install --global npm@11
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: bash .ci/run

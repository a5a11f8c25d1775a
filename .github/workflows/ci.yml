# Tests every change on Linux, Windows and macOS. For a tag, also builds the archives and the browser page.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      # The golden files are compared byte for byte, so Git must not change their line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo test --locked
      - if: runner.os == 'Linux'
        run: |
          cargo fmt --check
          cargo clippy --locked --all-targets -- -D warnings
          cargo clippy --locked --all-targets --no-default-features -- -D warnings

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu gives a binary that runs on more systems.
          - { name: linux, os: ubuntu-22.04, script: archive.sh, files: "*.tar.gz" }
          - { name: macos, os: macos-latest, script: archive.sh, files: "*.tar.gz" }
          - { name: windows, os: ubuntu-latest, script: windows.sh, files: "*.zip", target: x86_64-pc-windows-gnu }
          - { name: page, os: ubuntu-latest, script: web.sh, files: glotona.html, target: wasm32-unknown-unknown }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - if: matrix.target
        run: rustup target add ${{ matrix.target }}
      - if: matrix.name == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32 imagemagick zip
      - run: scripts/${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/dist/${{ matrix.files }}
          if-no-files-found: error

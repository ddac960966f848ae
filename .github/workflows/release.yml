# Builds the archives, and plays each program on its own system. For a tag such as v0.3.0, it then drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux-and-windows:
    runs-on: ubuntu-24.04
    # A Linux program needs a glibc as new as its builder's. Debian 12 has 2.36, as does Raspberry Pi OS 12.
    container: rust:1.95-bookworm
    strategy:
      matrix:
        include:
          - target: x86_64-unknown-linux-gnu
            packages: gcc
          - target: aarch64-unknown-linux-gnu
            packages: gcc-aarch64-linux-gnu libc6-dev-arm64-cross
          - target: x86_64-pc-windows-gnu
            packages: gcc-mingw-w64-x86-64-win32
    env:
      CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: aarch64-linux-gnu-gcc
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install --yes --no-install-recommends python3 ${{ matrix.packages }}
      - run: rustup target add ${{ matrix.target }}
      - run: python3 scripts/archive.py ${{ matrix.target }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/archives/*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    strategy:
      matrix:
        target: [aarch64-apple-darwin, x86_64-apple-darwin]
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - run: python3 scripts/archive.py ${{ matrix.target }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/archives/*
          if-no-files-found: error

  play:
    needs: [linux-and-windows, macos]
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-pc-windows-gnu, runner: windows-2025 }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.target }}
      - if: runner.os == 'Windows'
        run: unzip -q ./*.zip
      - if: runner.os != 'Windows'
        run: tar -xzf ./*.tar.gz --strip-components=1
      - name: Play what `try` suggests
        run: |
          ./guildscribe try < /dev/null | sed -n 's/^  //p' > moves.txt
          ./guildscribe try < moves.txt | tee screen.txt
          grep -q 'Wolf reaches Fighter 3' screen.txt

  draft:
    if: github.ref_type == 'tag'
    needs: play
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: ls "guildscribe-${GITHUB_REF_NAME#v}-x86_64-unknown-linux-gnu.tar.gz"
      - name: Gather and check the checksums
        run: |
          cat ./*.sha256 > SHA256SUMS
          sha256sum --check SHA256SUMS
      - run: >-
          gh release create "$GITHUB_REF_NAME" ./*.tar.gz ./*.zip SHA256SUMS --draft --verify-tag
          --title "Guildscribe ${GITHUB_REF_NAME#v}"
          --notes "Unpack the archive for your computer, and open START.txt. CHANGELOG.md in it says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

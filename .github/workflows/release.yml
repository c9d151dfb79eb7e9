# Builds the packages for a version's tag, and attaches them to a draft release.
# actionlint accepts this file. It has not been run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux-and-windows:
    # The oldest that is offered, since the game needs a C library as new as the builder's.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 zip
      - run: rustup target add x86_64-pc-windows-gnu
      - run: .ci/package deb linux windows
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: target/packages/*

  windows-tests:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked
      - run: .ci/package macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/packages/*

  draft:
    if: github.ref_type == 'tag'
    needs: [linux-and-windows, windows-tests, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" packages/*
        env:
          GH_TOKEN: ${{ github.token }}

# Publishes common-check ready-made for each tag such as v2.1.0, so that a teacher needs no Rust.
name: Release the command line

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl the program is static, and runs on any distribution.
          - { name: Linux-x86_64, runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { name: Linux-aarch64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { name: Darwin-arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { name: Darwin-x86_64, runner: macos-15, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --target ${{ matrix.target }} && rustup default 1.95
      - run: cargo build --release --locked --bin common-check --target ${{ matrix.target }}
      - run: cp target/${{ matrix.target }}/release/common-check common-check-${{ matrix.name }}
      - name: Mark two students in the sandbox
        if: matrix.name != 'Darwin-x86_64'
        run: |
          mkdir -p class/Ada class/Ben
          cp tests/cases/programs/triforce/triforce.c class/Ada
          cp tests/cases/programs/triforce/triforce.py class/Ben
          ./common-check-${{ matrix.name }} class triforce class --out results.zip | tee marks
          test "$(grep -c '^right' marks)" = 2
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: common-check-*

  publish:
    # One system's failure does not hold back the others' programs.
    if: ${{ !cancelled() }}
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum common-check-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes common-check-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

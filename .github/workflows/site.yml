# Tests every change, runs all the tests once a week, and publishes main to GitHub Pages.
# In the repository's settings, Pages' source is "GitHub Actions".
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install WebKit, valgrind and fonts
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb xauth valgrind fonts-noto-cjk
      - name: Use the Rust that the lints are written for
        run: rustup toolchain install 1.95 && rustup default 1.95
      - run: scripts/test ${{ github.event_name == 'schedule' && '--all' || '' }}
        env:
          NO_SKIPS: 1
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

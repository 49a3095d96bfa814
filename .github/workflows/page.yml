name: Page

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: page

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo site --no-serve --out target/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4

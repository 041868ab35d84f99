# Checks every pull request, and publishes the default branch to GitHub Pages.
#
# In the repository's settings, once:
#   Pages > Source: GitHub Actions
#   Secrets and variables > Actions > Variables:
#     SITEGEN_GIT_URL   the Git URL of the sitegen source that you trust
#     SITEGEN_GIT_REV   the commit or tag to install
name: Site

on:
  pull_request:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}

env:
  SITEGEN_GIT_URL: ${{ vars.SITEGEN_GIT_URL }}
  SITEGEN_GIT_REV: ${{ vars.SITEGEN_GIT_REV }}
  PUBLISH: ${{ github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch }}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ steps.pages.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Restore sitegen
        id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/sitegen
          key: sitegen-${{ runner.os }}-${{ env.SITEGEN_GIT_URL }}-${{ env.SITEGEN_GIT_REV }}

      - name: Install sitegen
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          if [ -z "$SITEGEN_GIT_URL" ] || [ -z "$SITEGEN_GIT_REV" ]; then
            echo "::error::Set the repository variables SITEGEN_GIT_URL and SITEGEN_GIT_REV: see the top of this workflow."
            exit 1
          fi
          rustup toolchain install stable --profile minimal
          cargo +stable install --locked --git "$SITEGEN_GIT_URL" --rev "$SITEGEN_GIT_REV" sitegen

      - name: Check
        if: env.PUBLISH != 'true'
        run: sitegen check --format github

      - name: Find the site's address
        id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v5

      - name: Build
        if: env.PUBLISH == 'true'
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: sitegen build --format github --base-url "$BASE_URL"

      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v3
        with:
          path: public

  deploy:
    needs: build
    if: needs.build.outputs.publish == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

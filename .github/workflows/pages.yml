name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One deployment at a time, and none cut short.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      - name: Check the content, and list what cites a changed verdict
        shell: bash
        env:
          BEFORE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          npm ci
          npm run --silent check-content -- "$BEFORE" 2>&1 | tee -a "$GITHUB_STEP_SUMMARY"
      # An edit in the browser can neither format its files nor record its new ids. What was recorded must still work.
      - run: npm run format && npm run record
      - run: npm test
      - name: Build for the site's address
        env:
          PAGES_URL: ${{ steps.pages.outputs.base_url }}
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          REPOSITORY_BRANCH: ${{ github.event.repository.default_branch }}
        # Pages reports http:// until "Enforce HTTPS" is ticked, and links must outlast that.
        run: SITE_URL="${PAGES_URL/#http:/https:}" npm run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true

  deploy:
    needs: build
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

# Publishes the rules on GitHub Pages whenever they change.
# Switch it on once, on GitHub: Settings, Pages, and under Source choose "GitHub Actions".
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # This is a copy of the Rulebinder that made this folder. To upgrade, replace it with a newer wheel.
      - name: Install Rulebinder
        run: python -m pip install .github/rulebinder-*.whl
      - id: pages
        uses: actions/configure-pages@v6
      # With the last run's PDFs at hand, only those that have changed are printed again.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/rulebinder
          key: rulebinder-${{ github.run_id }}
          restore-keys: rulebinder-
      - name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: rulebinder build . --out site --url "$SITE_URL/"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5

# The one source of the site's configuration. Rulebinder adds a compendium's title, address and language.
site_name: Rulebinder

theme:
  name: material
  variant: classic # Zensical's name for Material's look; MkDocs ignores it.
  custom_dir: site_overrides
  font: false

# Search is our own. Each page carries its own short navigation, since a full one grows with the square of the site.
plugins: []
nav: [index.md]
validation:
  nav:
    omitted_files: ignore
  links: # Zensical looks for ids in the Markdown alone.
    anchors: ignore
    not_found: ignore

extra_css:
  - stylesheets/tokens.css
  - stylesheets/theme.css # Generated: the author's colours, and icons.
  - stylesheets/text.css
  - stylesheets/controls.css
  - stylesheets/frame.css
  - stylesheets/entries.css
  - stylesheets/pages.css
  - stylesheets/indexes.css
  - stylesheets/tables.css
  - stylesheets/odds.css
  - stylesheets/look-ups.css
  - stylesheets/sheet.css
  - stylesheets/popovers.css
  - stylesheets/search.css
  - stylesheets/toasts.css
  - stylesheets/print.css

extra_javascript:
  - {path: javascripts/scheme.js, type: module}
  - {path: javascripts/look-ups.js, type: module}
  - {path: javascripts/folds.js, type: module}
  - {path: javascripts/scrollers.js, type: module}
  - {path: javascripts/sticky.js, type: module}
  - {path: javascripts/navigation.js, type: module}
  - {path: javascripts/cite.js, type: module}
  - {path: javascripts/preview.js, type: module}
  - {path: javascripts/pin.js, type: module}
  - {path: javascripts/my-sheet/ticks.js, type: module}
  - {path: javascripts/search.js, type: module}
  - {path: javascripts/offline.js, type: module}

# For plain `mkdocs build` and `mkdocs serve` in a checkout. A generated project has none of these.
docs_dir: content
exclude_docs: "*.yml\n/editions/"
hooks: [generator/rulebinder/pipeline/mkdocs_hook.py]

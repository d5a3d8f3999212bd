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

extra_css:
  - stylesheets/tokens.css
  - stylesheets/theme.css # Generated: the author's colours, and icons.
  - stylesheets/text.css
  - stylesheets/controls.css
  - stylesheets/frame.css
  - stylesheets/entries.css
  - stylesheets/pages.css
  - stylesheets/search.css
  - stylesheets/offline.css
  - stylesheets/print.css

extra_javascript:
  - {path: javascripts/scheme.js, type: module}
  - {path: javascripts/search.js, type: module}
  - {path: javascripts/offline.js, type: module}

title: Das Moor
chapters:
  - Gelände: [wege]

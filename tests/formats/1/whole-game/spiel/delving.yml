title: Graben
rules:
  - {change: digging-odds, title: Einbrechen, outcome: der Gräber bricht ein}
  - {change: finds, title: Funde, rows: {4-5: 2W6 Münzen}}

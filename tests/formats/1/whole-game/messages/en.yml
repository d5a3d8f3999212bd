"Quick reference": "Crib sheet"
"{count} ruling":
  one: "{count} verdict"
  other: "{count} verdicts"

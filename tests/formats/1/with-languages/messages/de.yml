"Quick reference": Spickzettel
"{count} rule":
  one: "{count} Gesetz"
  other: "{count} Gesetze"

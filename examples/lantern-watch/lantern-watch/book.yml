title: Lantern Watch
status: an example, never playtested
credit: Invented for Rulebinder, and under its MIT licence.
colour: "#9a5b00"
text: >
  Fog has come up from the canals, and the Gloom has come with it. One player's Watch must light the square's
  lamps before midnight. The other's Gloom must keep them dark.
rulings notice: The rulings are model-labelled, meaning that an AI wrote them.
chapters:
  - the-night
  - fighting
  - The bands: [fighters, weapons, special-rules]

glossary:
  - id: lit
    title: In the light
    text: Within {lighting-lamps.glow}" of a burning lamp. Everywhere else is dark.

sheet:
  sides: 2
  blocks:
    - The night: [setting-up, taking-turns, lighting-lamps, lamp-odds, fog-table]
    - Fighting: [attack-steps, aim-modifiers]
    - The bands: [fighter-profiles, weapon-profiles]

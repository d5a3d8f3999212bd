title: Ours
rules:
  - change: bogs
    why: Nobody feared them.
    values: {stuck: 2}
  - change: finds-table
    rows: {5-6: An eel}
  - drop: fog
    why: Games took all night.
  - id: stilts
    after: bogs
    title: Stilts
    text: Stride at full speed.
    replaces: "[[base/wading]]"

title: Basics
rules:
  - id: storms
    title: Storms
    values: {drift: 4}
    summary: Drift ~~6"~~ {drift}".
    text: |
      1. Roll for the weather.
         a. In a calm, nothing happens.
         b) In a storm, roll for damage!
      2. Mark the [chart](chart.pdf).

      ![[damage]]

      | Tide | Modifier |
      |:--|---:|
      | High | -1 |
      | [[tides|Low]] | - one<br>- two |

      Wind | Speed
      --- | ---
      Gale | 9

      > [!note] Designer's note
      > Storms are rare.

      > [!warning]
      > But not that rare.
    tables:
      - id: damage
        title: Damage
        add up: ticks
        exclusive: [Torn, Holed]
        columns: [Harm, Cost, Mend]
        rows:
          Torn: [1, "Either:\n* sew\n* buy"]
          Holed: [2, "1. Bail\n2. Patch"]
  - id: tides
    title: Tides
    text: |
      Choose:
      A. Wait.
      B. Row.

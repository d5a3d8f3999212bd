title: Our changes
rules:
  - {change: digging, why: It was too slow., values: {needed: 3}}
  - {change: digger, profile: {fighter-table: {Save: 6+}}}
  - {change: finds, rows: {1-3: Bones}}
  - {change: takings, rows: {Find: {heading: Relic}}}
  - {drop: curses, why: Nobody enjoyed them.}
  - {id: shoring, after: digging, title: Shoring up, text: Props keep a tunnel open.}

format: 1
title: Rulebinder
text: >
  Optional rules and house rules for five tabletop wargames. Find a rule in the middle of a game, see the
  exact odds of any roll, send your opponent a link to one ruling, or print a sheet for the table.
notice: >
  An unofficial fan reference. The games and their names belong to their publishers, who have not endorsed it.
books:
  - mordheim-wilderness
  - warmaster-terrain
  - empire-of-the-dead
  - mighty-empires
  - warhammer-6th

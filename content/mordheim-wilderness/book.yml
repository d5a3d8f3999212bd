title: Mordheim wilderness rules
game: Mordheim
status: optional rules
credit: >
  Mordheim is by Games Workshop. These rules come from *The Empire in Flames* and *Nemesis Crown*, as
  collected at [mordheimer.net](https://mordheimer.net/docs/optional-rules/wilderness-rules), and are retold
  here in our own words.
colour: "#3f6b3a"
text: >
  Take your warband out of the ruined city and into the farms, forests and waterways of the Empire. These
  rules say how fast it moves there, what it can see, who drowns, and how to get through a locked door.
rulings notice: >
  The rulings and their confidence are model-labelled and unofficial: an AI wrote them.
adds: Four classes of ground, and rules for woods, swamps, rivers and intact buildings.
chapters: [ground, woodland, water, buildings, rulebook]

glossary:
  - id: aquatic
    title: Aquatic
    also: [amphibious]
    text: >
      At home in the water, as the model's own rules will say. An aquatic model is not slowed by
      [[rivers|rivers]], though it cannot swim up a fast one. It may hide in water, and does not drift when
      knocked down.
  - id: game-turn
    title: Game turn
    text: >
      One turn for each player. This is the usual meaning in Mordheim; we have not checked it against the
      rulebook.
  - id: initiative
    title: Initiative
    also: [Init]
    text: >
      How quickly a warrior reacts. A stunned warrior in water tests against it to avoid
      [[drowning|drowning]].
  - id: knocked-down
    title: Knocked down
    also: [KD]
    text: The lightest injury result. The warrior is on the ground but conscious.
  - id: leadership
    title: Leadership
    also: [Ld]
    text: A warrior's nerve and authority. See [[leadership-tests]].
  - id: out-of-action
    title: Out of action
    also: [OOA]
    text: Removed from the game. The warrior rolls for injuries afterwards, and may well recover.
  - id: stand-of-trees
    title: Stand of trees
    also: [copse]
    text: One piece of woodland scenery. Each is either [[dense-woodland|dense]] or [[light-woodland|light]].
  - id: strength
    title: Strength
    also: [Str]
    text: >
      How strong a warrior is. Forcing a door, hauling a friend from a bog and staying afloat in armour are
      all [[characteristic-tests|tests]] of it.
  - id: stunned
    title: Stunned
    text: >
      An injury result that leaves the warrior face down and helpless. At recovery the model is turned over
      and counts as [[knocked-down|knocked down]].

sheet:
  sides: 2
  blocks:
    - Moving: [ground-classes, move-distances]
    - Woods: [woods, dense-woodland, light-woodland]
    - Swamps: [bog-steps, bog-helpers, bog-rescuers-in-combat, bog-odds, bog-rescue]
    - Rivers: [rivers, armour-in-deep-water, aquatic-hiding, water-injuries, drowning-odds]
    - Doors: [ways-through-a-door, rip-door, rush-door, chop-door, relocking, doorway-combat]
    - Indoors: [inhabitants, quelling, clutter, stairs-and-ladders]
    - Tests: [characteristic-tests, leadership-tests]

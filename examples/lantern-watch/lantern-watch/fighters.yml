title: Fighters
rules:
  - id: reading-a-fighter
    title: Reading a fighter
    summary: Low is good for Aim and Guard. A dash means that the fighter has no Guard.
    text: Aim and Guard are scores to roll on a D6, so low is good. A dash means no Guard at all.
    card: [reading-a-fighter]
    tables:
      - id: fighter-profiles
        title: Fighters
        columns: [Fighter, Move, Aim, Guard, Wounds, Wits, Weapons, Special, Points]
        counts as: {"-": 7}

  - id: lamplighter
    title: Lamplighter
    topics: [The Watch]
    text: She knows every wick in the parish, and would rather not fight.
    profile:
      fighter-profiles: [6", 5+, 6+, 1, 4, "[[lamp-pole]]", "[[rooftops]]", 12]

  - id: constable
    title: Constable
    topics: [The Watch]
    text: A thick coat and a loud gun.
    profile:
      fighter-profiles: [5", 4+, 5+, 2, 2, "[[cudgel]], [[blunderbuss]]", "", 18]

  - id: beadle
    title: Beadle
    topics: [The Watch]
    text: Where his bell is heard, the Watch stands firm.
    profile:
      fighter-profiles: [4", 3+, 4+, 3, 3, "[[cudgel]], [[handbell]]", "[[rally]]", 34]

  - id: skulker
    title: Skulker
    topics: [The Gloom]
    text: Small, wet and seldom alone.
    profile:
      fighter-profiles: [7", 4+, "-", 1, 0, "[[claws]]", "[[rooftops]], [[night-eyes]]", 8]

  - id: drowned-giant
    title: Drowned giant
    topics: [The Gloom]
    text: It wades up from the lock gates, dragging its mooring behind it.
    profile:
      fighter-profiles: [2D6", 4+, 4+, 6, 0, "[[anchor-chain]]", "[[night-eyes]]", 52]

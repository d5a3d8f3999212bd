title: Weapons
rules:
  - id: reading-a-weapon
    title: Reading a weapon
    summary: Where Attacks or Damage is a die, roll it afresh each time.
    text: Where Attacks is a die, roll it for each fighter. Where Damage is, roll it for each hit.
    card: [reading-a-weapon, weapon-profiles]
    tables:
      - id: weapon-profiles
        title: Weapons
        columns: [Weapon, Range, Attacks, Bite, Damage]

  - {id: lamp-pole, title: Lamp pole, profile: {weapon-profiles: [2", 1, 0, 1]}}
  - {id: cudgel, title: Cudgel, profile: {weapon-profiles: [1", 2, 0, 1]}}
  - {id: blunderbuss, title: Blunderbuss, profile: {weapon-profiles: [8", D3, 1, 1]}}
  - {id: handbell, title: Handbell, profile: {weapon-profiles: [4", 1, 3, D3]}}
  - {id: claws, title: Claws, profile: {weapon-profiles: [1", 2, 0, 1]}}
  - {id: anchor-chain, title: Anchor chain, profile: {weapon-profiles: [3", D3+1, 2, D3]}}

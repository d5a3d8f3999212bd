title: Warhammer 6th edition house rules
game: Warhammer Fantasy Battle
status: house rules
credit: >
  Warhammer is by Games Workshop. These house rules come from
  [Matt's Citadel](https://www.matts-citadel.com/rules/wfb-6-house-rules/), and are retold here in our own
  words.
colour: "#8c2f2f"
text: >
  Sixth edition with a few ideas from later ones, and some new choices in combat. Monsters stomp, second ranks
  fight, and a battle line can be shoved back or slip away. Whatever is not changed here follows the rulebook.
rulings notice: >
  The rulings and their confidence are model-labelled and unofficial: an AI wrote them.
amends: The rules for units, movement, magic, shooting and close combat.
chapters: [units, movement, magic, shooting, combat, after-combat]

glossary:
  - id: always-strikes-last
    title: Always Strikes Last
    also: [ASL]
    text: >
      A term from 8th edition, for an attack made after the others. See [[stomp-order|our ruling]] on how it
      works here.
  - id: leadership
    title: Leadership
    also: [Ld]
    text: A unit's discipline. The loser of a combat rolls against it in a [[taking-a-break-test|Break test]].
  - id: lapping-round
    title: Lapping round
    text: Moving models from the rear of a winning unit around the enemy's sides, as the rulebook allows.
  - id: rank-bonus
    title: Rank bonus
    text: What a deep formation adds to its combat result. See [[extra-ranks|extra ranks]].
  - id: stand-and-shoot
    title: Stand & Shoot
    also: [S&S]
    text: The charge reaction in which a unit fires at the chargers and then meets them.
  - id: unit-strength
    title: Unit Strength
    text: >
      The rulebook's measure of a unit's size and weight. It decides who may [[push-forward|push forward]].

sheet:
  sides: 2
  blocks:
    - Movement: [fire-and-flee, flee-dice, reverse-movement, shieldwall]
    - Magic: [power-dice, power-dice-table]
    - Shooting: [volley-fire]
    - Close combat: [supporting-attacks, spears, supporting-attack-count, stomp, monstrous-cavalry, extra-ranks, rank-widths]
    - After the round: [insane-courage, holding-odds, after-combat-order, may-i-push, withdrawal-steps, who-may-not-withdraw]

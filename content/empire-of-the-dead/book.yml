title: Empire of the Dead house rules
game: Empire of the Dead
status: untested when written, and since superseded
credit: >
  Empire of the Dead is by West Wind Productions. These house rules come from the blog
  [London by Midnight](http://londonbymidnight.blogspot.com/2014/10/revisiting-empire-of-dead-house-rules.html),
  and are retold here in our own words.
colour: "#6a3d7c"
notice: >
  **Superseded.** On 31 October 2014 the author withdrew the Fortitude roll, and restored the Opposed Roll Table
  and the Combat Phase. This is the earlier version.
text: >
  These rules aim to bring on more melee and to make the Combat attribute count. Players take turns to
  activate one model, shooting is a little harder, and the defender rolls to resist every attack. The odds
  stop at the [[wound-effect-table|Wound Effect Table]], which is in the rulebook and not here.
rulings notice: >
  The rulings and their confidence are model-labelled and unofficial: an AI wrote them.
replaces: Whole-side turns, with alternating activations.
drops: The Combat Phase, and the Opposed Roll Table for attacks.
chapters: [turn, shooting, melee, factions]

glossary:
  - id: activation
    title: Activation
    text: One model's go in the Action Phase. Players [[initiative|alternate]] them.
  - id: attacks
    title: Attacks
    also: [Att]
    text: The number of dice that a model rolls to hit in [[melee-attacks|melee]].
  - id: combat
    title: Combat
    also: [Cbt]
    text: Skill at close quarters. It is added to each roll to hit in [[melee-attacks|melee]].
  - id: fortitude
    title: Fortitude
    also: [Fort]
    text: How hard a model is to hurt. The defender adds it to a D10 to [[opposed-rolls|resist]] a hit.
  - id: marksmanship
    title: Marksmanship
    also: [Mk]
    text: Skill at shooting. It is added to the roll to hit with a [[missile-attacks|missile attack]].
  - id: strength
    title: Strength
    also: [Str]
    text: >
      The force behind a hit. A shot uses the weapon's, and a blow uses the model's with its weapon's
      modifier.
  - id: wound-dice
    title: Wound dice
    text: >
      The dice that an attacker earns on the [[wound-effect-table|Wound Effect Table]], one for each hit that
      is not resisted. A wound die is not yet a wound.
  - id: wound-effect-table
    title: Wound Effect Table
    text: >
      The rulebook's table for what a hit does to its target. We hold neither the table nor its page number.

sheet:
  sides: 2
  blocks:
    - The turn: [turn-steps, activation-order, engagement, charge, throwing-weapons]
    - Shooting: [missile-steps, target-selection, target-modifier-table, cover-modifier-table]
    - Melee: [melee-steps, combat-modifier-table]
    - Hitting and resisting: [opposed-rolls, hit-odds, opposed-odds]
    - Heroes: [starting-wounds]

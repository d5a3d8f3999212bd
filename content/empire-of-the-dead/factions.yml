title: Starting a faction
rules:
  - id: heroes
    title: Heroes
    also: [leaders, hit points, starting Wounds]
    topics: [Characters, Wounds]
    amends: The Wounds that Leaders and other Heroes start with.
    values:
      leader_wounds: 3
      hero_wounds: 2
    summary: A Leader starts with {leader_wounds} Wounds, and any other Hero with {hero_wounds}.
    text: >
      A faction's Leader starts the game with {leader_wounds} Wounds. Each of its other Heroes has
      {hero_wounds}.
    card:
      numbers:
        Leader's Wounds: '{leader_wounds}'
        Other Hero's Wounds: '{hero_wounds}'
      blocks: [heroes]
    tables:
      - id: starting-wounds
        title: Starting Wounds
        columns: [Model, Wounds]
        rows:
          Leader: "{leader_wounds}"
          Other Hero: "{hero_wounds}"
    rulings:
      - id: hero-wounds-are-set
        question: Are these Wounds added to the profile's, and do they cost anything?
        answer: No. They replace the profile's Wounds, at no extra cost.
        reasoning: The rule gives the number that a model begins with, and changes no price.
        confidence: firm

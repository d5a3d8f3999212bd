title: Winter
rules:
  - id: winter-quarters
    title: Winter quarters
    also: [wintering, going home, end of the year, supply line]
    topics: [Movement, Fleets, Sieges]
    adds: The routes by which banners go home for winter, and how many each settlement supports.
    values:
      realm_tiles: 7
      capital_room: 4
      city_room: 2
      small_room: 1
    summary: >
      Unless it is at a siege, each banner needs a clear route to an unrazed one of your {realm_tiles}
      starting tiles, or it makes a winter retreat. Banners that the realm cannot support are destroyed.
    text: >
      When winter comes, every [[banner|banner]] must return to your [[realm|realm]], which is your
      {realm_tiles} starting tiles.
    card:
      text: |
        Each banner that is not at a siege:

        1. Traces a route to an unrazed one of your {realm_tiles} starting tiles, through your own or allied
           land. No razed tiles, mountains, sea or unbridged rivers, though fleets can help.
        2. With no route, makes a winter retreat.
        3. Is destroyed if your realm's unrazed settlements have no room for it.
      numbers:
        Room in the capital: '{capital_room}'
        In each other city: '{city_room}'
        Fortress or village: '{small_room}'
    clauses:
      - id: route-home
        title: The route home
        text: |
          A banner goes home unhindered if it can trace a route through your own or an [[alliances|ally's]] territory to any tile of your realm that is not [[razed|razed]]. The route may not cross:

          - enemy, unknown or razed territory, so razing a tile can cut an enemy off
          - mountains or sea
          - a river, except by a bridge. Every city has one.
      - id: winter-retreat
        title: Winter retreat
        also: [stranded, cut off]
        text: >
          A banner with no route home must make a winter retreat before it goes into quarters. Use the table
          on page 39, which we do not hold. The Undead suffer its results like anyone else.
      - id: crossing-the-sea
        title: Crossing the sea
        text: The sea counts as a river, except that the route roll to cross it always fails.
      - id: fleets-in-winter
        title: Going home by fleet
        also: [pontoon, ferry]
        text: >
          Fleets may form pontoons between islands. Or a fleet may carry home one banner from its own or an
          adjacent province, if it can get there without passing through enemy territory. The unmarked sea
          around the map is friendly to all.
      - id: winter-capacity
        title: Room for the winter
        also: [stacking limit]
        text: >
          Your capital supports {capital_room} banners, each other city in the realm {city_room}, and each
          fortress or village in it {small_room}. A razed tile supports none. Banners beyond that are
          destroyed.
      - id: sieges-in-winter
        title: Banners at a siege
        text: >
          Besieging and besieged banners ignore all of this, and follow the rules for sustaining sieges on
          page 47. Besiegers must also pay [[baggage|baggage]].
    tables:
      - id: winter-room
        title: Banners that your realm supports
        columns: [In your realm, Banners]
        add up: amounts
        rows:
          Capital: "{capital_room}"
          Other city: "{city_room}"
          Fortress or village: "{small_room}"
          Razed tile: 0
    checklists:
      - id: can-it-get-home
        title: Can this banner reach winter quarters?
        checks:
          - ask: Is it besieging or besieged?
            needs: no
            see: sieges-in-winter
          - ask: Does its route end on an unrazed tile of your realm?
            see: route-home
          - ask: Does it march through enemy, unknown or razed territory, or sail through enemy territory?
            needs: no
            see: route-home
          - ask: Does it march over mountains, or a river with no bridge?
            needs: no
            see: route-home
          - ask: Does it cross the sea with no pontoon, and no fleet of its own in the same or an adjacent province?
            needs: no
            see: fleets-in-winter
          - ask: Has your realm room for it?
            see: winter-capacity
    rulings:
      - id: routes-through-allies
        question: May the route home really pass through an ally's land?
        answer: Yes.
        reasoning: >
          The original allows it twice over. A later aside about a banner's own territory looks like loose
          wording.
        confidence: likely
      - id: wintering-abroad
        question: May a banner winter in an allied or captured settlement?
        answer: No. A captured capital pays its {revenue.capital} crowns, but shelters nobody.
        reasoning: Only the realm supports banners, and it never grows beyond the starting tiles.
        confidence: firm
      - id: pooled-winter-room
        question: Must a banner's route end at a settlement that has room for it?
        answer: >
          No. Reach any unrazed tile of the realm, and count the room across all of it. A barren tile adds
          none, and the capital adds {capital_room} with nothing more for being a city.
        reasoning: A barren tile is a legal end to the route, yet is given no room of its own.
        confidence: likely
      - id: excess-banners
        question: Who chooses the banners that are destroyed, and may they merge first?
        answer: Their owner chooses. Merging is for the GM to allow.
        reasoning: The rule is silent on both.
        confidence: open
      - id: sea-all-year
        question: Does the route roll for the sea fail only in winter?
        answer: It fails all year. A banner crosses only by fleet, or at the [[island-links|island links]].
        reasoning: Those two tiles would need no rule of their own if any sea could be crossed like a river.
        confidence: likely
      - id: fleet-limits
        question: How far does a pontoon reach, and what can stop a fleet?
        answer: >
          Each gap of sea takes one fleet. A fleet that sails home takes one banner, from its own tile or a
          neighbouring one. Only enemy territory stops it, not unknown or razed coasts.
        reasoning: >
          The rule gives pontoons no length or capacity, and names only enemy territory as a bar to fleets.
        confidence: open

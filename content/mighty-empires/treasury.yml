title: Revenue and spending
rules:
  - id: revenue
    title: Revenue
    also: [income, taxes]
    topics: [Economy]
    amends: The revenue rules on page 42.
    values:
      capitals: 10
      capital: 4
      city: 2
      small: 1
    summary: >
      A capital pays {capital} crowns, another city {city}, and a fortress or village {small}, unless it is
      razed. Forests give timber.
    text: >
      Settlements pay [[crown|crowns]] to whoever controls them. Each of the {capitals} capitals pays
      {capital}, any other city {city}, and a fortress or village {small}. A [[razed|razed]] settlement pays
      nothing until it is [[razed-tiles|recovered]]. The basic rules are on page 42.
    card:
      text: |
        Settlements pay crowns to whoever controls them, unless they are razed. Forested tiles give timber.
      blocks: [income]
    clauses:
      - id: forests
        title: Timber from forests
        text: >
          Forested tiles also give [[timber|timber]], which some [[spending|purchases]] need. If the map
          leaves any doubt that a tile is forested, ask the [[gm|GM]].
      - id: spending-in-winter
        title: When revenue is spent
        base game: >
          Checked only against a December 2011 post from the Campaignhammer game, not the printed book
        text: Revenue is spent in winter.
    tables:
      - id: income
        title: Income
        columns: [You control, Crowns, Timber]
        add up: amounts
        rows:
          Capital: "{capital}"
          The Lost City: "{lost-city.crowns}"
          Other city: "{city}"
          Fortress or village: "{small}"
          Razed settlement: 0
          Each timber from your forests: {Timber: 1}
        at most: {The Lost City: 1}
    rulings:
      - id: timber-yield
        question: How much timber does a forest give, and does it keep until next year?
        answer: Ask the GM, and enter the amount in the [[income|income table]].
        reasoning: The excerpt gives neither.
        confidence: open

  - id: spending
    title: Spending
    also: [price list, costs, shopping, recruitment, upgrades, buying, building]
    topics: [Economy, Fleets]
    adds: The campaign's price list.
    values:
      troop_cost: 1
      troop_points: 100
      city_cost: 15
      fortress_cost: 10
      spy_cost: 1
      spies: D6
    summary: >
      Crowns and timber buy troops, fleets, buildings and agents. {troop_cost} crown buys {troop_points}
      points of troops.
    text: Spend your [[revenue|revenue]] on anything in this list.
    card:
      text: |
        Spend your revenue, in crowns and timber, on anything on the **Prices** card: troops, fleets,
        buildings or agents.
      numbers:
        Troops for {troop_cost} crown: '{troop_points} points'
      own cards: [prices]
    tables:
      - id: prices
        title: Prices
        columns: [Purchase, Crowns, Timber]
        add up: amounts
        spends from: income
        per: {troops: "{troop_points} points"}
        rows:
          Troops, {troop_points} points: {id: troops, Crowns: "{troop_cost}"}
          Fleet: [3, 1]
          "[[siege-batteries|Siege battery]]": ["{siege-batteries.crowns}", "{siege-batteries.timber}"]
          "[[baggage|Baggage]], {baggage.points} points": {id: baggage, Crowns: "{baggage.cost}"}
          "[[razed-tiles|Recovery]], +{razed-tiles.bonus} to the roll": {id: recovery, Crowns: "{razed-tiles.cost}"}
          Village to fortress: [5, 1]
          Barren tile to fortress: ["{fortress_cost}", 1]
          Village to city: "{city_cost}"
          "[[great-walls|Great wall]]": "{great-walls.cost}"
          Bridge: [1, 1]
          "[[independent-empires|Diplomatic mission]]": 1
          "{spies} spies": {id: spies, Crowns: "{spy_cost}"}
          Assassin: 1
          Saboteur: 1
          Agent: 1
    odds:
      - id: troops-instead
        title: Build, or recruit?
        outcome: points of troops that the same crowns would buy
        inputs:
          purchase: [fleet, siege battery, great wall, village to fortress, barren tile to fortress, village to city]
        defaults: {purchase: village to city}
        show: [purchase]
        uses: {prices: prices}
        result: (prices(purchase, crowns) / troop_cost rounded down) * troop_points

      - id: spies-bought
        title: Hiring spies
        outcome: spies hired
        inputs:
          crowns: 1..3
        defaults: {crowns: 1}
        show: [crowns]
        labels: {crowns: Crowns spent}
        result: sum(crowns / spy_cost rounded down, spies)

      - id: city-payback
        title: When a new city pays for itself
        outcome: years of extra revenue to repay the upgrade
        text: A fortress never does. It pays and shelters no more than the village that it replaces.
        uses: {city: revenue.city, village: revenue.small}
        result: city_cost / max(city - village, 1) rounded up
    rulings:
      - id: price-of-spies
        question: Does a spy cost {spies} crowns?
        answer: No. {spy_cost} crown buys {spies} spies.
        reasoning: The original gives the roll for each crown, just as it does for [[baggage|baggage]].
        confidence: firm
      - id: unlisted-purchases
        question: May I buy fewer than {troop_points} points of troops, or turn a fortress into a city?
        answer: Ask the GM.
        reasoning: The list prices neither, and says nothing of rounding.
        confidence: open

  - id: razed-tiles
    title: Recovering razed tiles
    also: [rebuilding, restoring a settlement, unrazing]
    topics: [Economy]
    adds: Paying to improve a recovery roll.
    values:
      cost: 1
      bonus: 1
      village_needs: 4
      city_needs: 6
    summary: >
      Restore a village on {village_needs}+, or a fortress or city on {city_needs}+. After rolling, pay {cost}
      crown for +{bonus}.
    text: >
      Roll to recover a [[razed|razed]] tile. A village is restored on {village_needs}+, and a fortress or
      city on {city_needs}+. Once you have seen the roll, you may pay {cost} [[crown|crown]] to add +{bonus}
      to it.
    card:
      text: |
        1. Roll to recover a razed tile.
        2. Once you have seen the roll, you may pay {cost} crown to add +{bonus} to it.
      numbers:
        A village: '{village_needs}+'
        A fortress or city: '{city_needs}+'
      blocks: [recovery-odds]
    tables:
      - id: recovery-scores
        title: Scores to recover
        columns: [Settlement, Least score]
        rows:
          Village: "{village_needs}"
          Fortress or city: "{city_needs}"
    odds:
      - id: recovery-odds
        title: Recovery, by crowns in hand
        outcome: the settlement is restored
        inputs:
          crowns: 0..5
          settlement: rows of recovery-scores
          buying: readings of recovery-limit
        defaults: {crowns: 2, settlement: fortress-or-city}
        show: [crowns, settlement]
        labels: {crowns: Crowns in hand, buying: The bonus}
        uses: {needed: recovery-scores}
        steps:
          affordable: crowns / cost rounded down
          bought: if buying = freely then affordable else min(affordable, 1)
        result: D6 + bought * bonus >= needed(settlement)

      - id: recovery-cost
        title: The cost of a certain recovery
        outcome: crowns spent
        text: >
          You pay only what the roll falls short by, as [[recovery-limit|our ruling]] allows. A new fortress
          on a barren tile costs {spending.fortress_cost} crowns, and timber too.
        inputs:
          settlement: rows of recovery-scores
        defaults: {settlement: village}
        show: [settlement]
        uses: {needed: recovery-scores}
        result: (max(needed(settlement) - D6, 0) / bonus rounded up) * cost
    rulings:
      - id: recovery-limit
        question: Is the recovery roll free, and how many times may I add to it?
        answer: Roll a D6 for free, and then pay for as many +{bonus}s as you like.
        reasoning: >
          The list prices only the bonus, and sets no limit. It names no die, but the scores suit a D6.
        confidence: likely
        readings:
          freely: Pay as often as you like
          once: Pay once only

  - id: baggage
    title: Baggage
    also: [supplies, siege upkeep, baggage train, wagons]
    topics: [Economy, Sieges]
    adds: Buying baggage, and spending it to keep up a siege.
    values:
      cost: 1
      points: D6
      upkeep: D6
    summary: >
      {cost} crown buys {points} baggage points. Each besieging force must pay {upkeep} of them or be
      destroyed.
    text: >
      For {cost} [[crown|crown]] you get {points} baggage points.
    card:
      text: |
        1. Buy baggage: {cost} crown gives {points} points.
        2. Roll a {upkeep} for each of your besieging forces, and pay that much baggage.
        3. If you cannot, the besiegers are destroyed and the siege is lifted.

        In return, besiegers need not go into winter quarters.
      numbers:
        Bought for {cost} crown: '{points}'
        Paid by each force: '{upkeep}'
    clauses:
      - id: siege-upkeep
        title: Keeping up a siege
        text: >
          Roll a {upkeep} for each of your besieging forces, and pay that much baggage. If you cannot, the
          besiegers are destroyed and the siege is lifted. In return, besiegers need not go into
          [[winter-quarters|winter quarters]].
    odds:
      - id: baggage-odds
        title: Feeding the besiegers
        outcome: every besieging force is supplied
        inputs:
          crowns: 0..6
          forces: 1..4
          stock: 0..12
        defaults: {crowns: 2, forces: 1, stock: 0}
        show: [crowns, forces]
        labels: {crowns: Crowns spent, forces: Besieging forces, stock: Baggage already held}
        result: stock + sum(crowns / cost rounded down, points) >= sum(forces, upkeep)
    rulings:
      - id: paying-baggage
        question: When is baggage paid, in what, and who is lost if it runs short?
        answer: >
          Pay each winter, in baggage points and not crowns, one force at a time. Only a force that goes
          unpaid is destroyed.
        reasoning: The roll is made for each force, and the payment takes the place of winter quarters.
        confidence: likely

  - id: siege-batteries
    title: Siege batteries
    also: [siege engines, artillery]
    topics: [Sieges, Economy]
    adds: Batteries that cut a defender's bonus in a siege.
    values:
      crowns: 2
      timber: 1
    summary: >
      When the GM rolls a siege, one battery cuts a fortress's bonus to a city's, or a city's to nothing. Two
      cancel a fortress's.
    text: >
      A siege battery costs {crowns} crowns and {timber} [[timber|timber]], and is used in attack. When the
      [[gm|GM]] rolls for a siege, one battery cuts a fortress's bonus to that of a city, or cancels a city's.
      Two cancel a fortress's. The rules for batteries on the tabletop were still to come when this was
      written.
    card:
      text: A battery is used in attack, and cuts the defender's bonus.
      numbers:
        Crowns: '{crowns}'
        Timber: '{timber}'
      blocks: [battery-effects]
    tables:
      - id: battery-effects
        title: The defender's bonus against siege batteries
        text: For a siege that the GM rolls.
        columns: [Defender, No battery, One, Two]
        rows:
          Fortress: [Fortress bonus, City bonus, None]
          City: [City bonus, None, None]
    rulings:
      - id: size-of-siege-bonuses
        question: How large are the fortress and city bonuses?
        answer: Ask the GM.
        reasoning: >
          The excerpt gives no numbers. It waits on siege rules due on 3 December of an unstated year, which
          we do not hold.
        confidence: open

  - id: great-walls
    title: Great walls
    also: [border wall, fortifications]
    topics: [Walls and hedges, Sieges, Economy]
    adds: Walls that stop armies and agents at a tile's edge.
    values:
      cost: 3
      breach: 4
      loss_roll: D6
      points: 100
      catch: 3
    summary: >
      {cost} crowns wall one edge of a barren tile. Attackers breach it on {breach}+, and usually lose
      {loss_roll} × {points} points whether they do or not.
    text: >
      A great wall costs {cost} [[crown|crowns]]. It runs along one edge of a barren [[tile|tile]], facing
      outwards, and may be built nowhere else. The full rules are on pages 21–22 of *Citadel Journal* 5, which
      we do not hold.
    card:
      text: |
        - A wall runs along one edge of a barren tile, facing outwards, and bars enemy troops.
        - An attacker rolls to breach it, and usually loses {loss_roll} × {points} points either way.
        - Roll a D6 as an enemy's espionage enters your empire: your walls may kill it all, unless that enemy
          has an unwalled tile next to you.
      numbers:
        Crowns to build: '{cost}'
        Breached on: '{breach}+'
        Espionage killed on: 1–{catch}
    clauses:
      - id: attacking-a-wall
        title: Attacking a wall
        text: >
          A wall bars enemy troops, and defends itself. An attacker breaches it on {breach}+, and usually
          loses {loss_roll} × {points} points whether it succeeds or not.
      - id: walls-and-espionage
        title: Walls and espionage
        text: >
          On a D6 roll of 1–{catch}, your walls kill all of an enemy's espionage as it enters your empire.
          They do nothing if that enemy has an unwalled tile next to you.
    odds:
      - id: breach-odds
        title: Breaching a wall
        outcome: the wall is breached
        inputs:
          assaults: 1..4
        defaults: {assaults: 1}
        show: [assaults]
        result: count(assaults, D6 >= breach) >= 1

      - id: wall-losses
        title: Losses in one assault
        outcome: points lost
        result: loss_roll * points

      - id: cheap-breach
        title: Breaching within a budget
        outcome: one assault breaches the wall within your budget
        inputs:
          budget: [100, 200, 300, 400, 500, 600]
          dice: readings of wall-dice
        defaults: {budget: 300}
        show: [budget]
        labels: {budget: Points that you can spare, dice: Breach and losses}
        steps:
          assault: D6
          losses: (if dice = same then assault else loss_roll) * points
        result: assault >= breach and losses <= budget

      - id: espionage-odds
        title: Slipping past a wall
        outcome: agents who get through
        inputs:
          agents: 1..5
          rolling: readings of espionage-rolls
        defaults: {agents: 3}
        show: [agents]
        labels: {agents: Agents sent, rolling: The wall rolls}
        result: >
          if rolling = each_agent then count(agents, D6 > catch)
          else if D6 > catch then agents else 0
    rulings:
      - id: wall-dice
        question: Does the attacker always take losses, and on the same die as the breach?
        answer: Always, and on a separate die. Ask the GM whether a breach stays open.
        reasoning: The rule says "usually", but gives no exception. The *Citadel Journal* may have one.
        confidence: open
        readings:
          separate: Separate dice
          same: One die for both
      - id: espionage-rolls
        question: Does a wall roll once for each enemy empire, or for each agent?
        answer: Once for each empire. Its agents all die or all get through.
        reasoning: One roll is said to kill all the espionage that is coming in.
        confidence: open
        readings:
          each-empire: Once for each empire
          each-agent: Once for each agent
      - id: gaps-in-a-wall
        question: How much of a border must be walled to stop espionage?
        answer: >
          Every edge that you share with that enemy. A settlement on the border cannot be walled, and so
          leaves a gap.
        reasoning: The rule does not say whose tile must lack a wall. We take any open edge to be a way in.
        confidence: open

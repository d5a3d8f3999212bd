title: Mighty Empires campaign rules
game: Mighty Empires
status: an excerpt from one club's campaign
credit: >
  Mighty Empires is by Games Workshop. These are one club's campaign rules, by an unknown author, retold here
  in our own words.
colour: "#1f5f7a"
text: >
  Exploration, alliances, sea battles and the winter's accounts for a map campaign run by a [[gm|GM]]. This is
  an excerpt. Its page numbers point to rules that [[rules-held-elsewhere|we do not hold]]. Nor have we the
  original game to compare it with.
rulings notice: >
  The rulings and their confidence are model-labelled and unofficial: an AI wrote them. In a campaign, your GM
  has the last word.
adds: A club's own rules for alliances, naval battles, winter quarters, prices and the Lost City.
chapters: [campaign, sea, winter, treasury, map]

glossary:
  - id: banner
    title: Banner
    also: [army]
    text: An army on the campaign map.
  - id: crown
    title: Crown
    also: [gold, money]
    text: >
      The campaign's coin. Settlements yield crowns as [[revenue|revenue]], which pays for
      [[spending|everything else]].
  - id: gm
    title: GM
    also: [games master, umpire]
    text: The games master, who runs the campaign and rolls for battles that are not fought on the tabletop.
  - id: razed
    title: Razed
    text: >
      Laid waste. A razed tile pays nothing, shelters no banner and blocks a route home until it is
      [[razed-tiles|recovered]].
  - id: realm
    title: Realm
    also: [homeland]
    text: >
      Your {winter-quarters.realm_tiles} starting tiles. Land that you take later is your territory, but not
      your realm.
  - id: tile
    title: Tile
    also: [hex, province]
    text: One hex of the map, also called a province.
  - id: timber
    title: Timber
    also: [lumber]
    text: What forested tiles yield. Fleets, fortresses, siege batteries and bridges need it.

sheet:
  sides: 2
  blocks:
    - Campaign season:
        - exploration-table
        - chaos-portal
        - alliances
        - alliance-grid
        - independent-empires
        - lost-city
        - island-links
        - storm-of-magic
    - Sieges and walls: [battery-effects, attacking-a-wall, walls-and-espionage]
    - At sea: [naval-steps, naval-clock]
    - Winter: [winter-quarters, can-it-get-home, fleets-in-winter, winter-room]
    - Treasury: [income, prices, razed-tiles, baggage]
    - Page references: [page-references]

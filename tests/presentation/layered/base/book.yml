title: Fen Skirmish
chapters: [wilds]

title: Game night
chapters: [autumn]

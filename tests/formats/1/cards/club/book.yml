title: House rules
chapters: [boarding]

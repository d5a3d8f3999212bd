title: Club rules
chapters: [shapes, look-ups]

title: House rules
chapters: [basics]

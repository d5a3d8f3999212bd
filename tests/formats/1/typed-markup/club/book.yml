title: Club
chapters: [basics]

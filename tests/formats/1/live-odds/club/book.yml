title: Club
chapters: [fighting]

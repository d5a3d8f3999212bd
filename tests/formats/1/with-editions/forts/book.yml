title: Shore Forts
chapters: [guns]
formerly: [old-forts]

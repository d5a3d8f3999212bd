title: River Raids
colour: navy
chapters: [crossing]

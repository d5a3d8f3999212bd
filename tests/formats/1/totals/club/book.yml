title: Club rules
chapters: [money]

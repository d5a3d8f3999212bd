title: Questions
chapters: [spring]

title: Base
chapters: [weather]

format: 1
title: A whole game
url: https://example.org/game/
books: [club, game, faq, spiel]
unlisted: [game]

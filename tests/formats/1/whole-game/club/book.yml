title: Our Barrows
extends: game
chapters: [ours]

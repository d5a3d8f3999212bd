title: Our Fen
extends: base
chapters: [ours]

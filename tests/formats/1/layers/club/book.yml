title: Club
extends: base
chapters: [ours]

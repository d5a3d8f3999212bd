# Overwrite each text with your own. Keep every {value} and the id in every [[link]] as they are.
# Until you change a text, the comment beside it tells Rulebinder to show the original as it stands.
# If a text is the same in your language, delete that comment.
title: Das Moor  # original dfd86fc1
labels:
  Gelände: Teren  # original f27e79f9
translates: moor
language: pl
chapters:
  - wege

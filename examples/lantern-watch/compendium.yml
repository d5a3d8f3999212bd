format: 1
title: Lantern Watch
url: https://example.org/lantern-watch/
text: >
  A small skirmish game that shows what Rulebinder can hold: units and weapons, symbol dice, a calculator for
  any matchup, a club's house rules, a FAQ and the start of a translation.
notice: An example game. Its rules, rulings and German are model-labelled, meaning that an AI wrote them.
colours: {primary: "#1d2738", accent: "#9a5b00"}
books: [lantern-watch, thursday-club, questions, laternenwache]

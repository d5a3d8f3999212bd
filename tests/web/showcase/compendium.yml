format: 1
title: Harbour Club Rules
url: https://example.org/rules/
text: The rules that we play on Thursdays.
notice: An unofficial set of club rules.
logo: logo.svg
colours: {primary: gold, accent: "#ffff00"}
ask for a ruling: mailto:umpire@example.org
books: [harbour, river]

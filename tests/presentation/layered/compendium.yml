format: 1
title: Fen Skirmish
url: https://example.org/fen/
unlisted: [base]

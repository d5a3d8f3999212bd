format: 1
title: Harbour Club Rules
url: https://example.org/rules/
withdrawn:
  regatta: Racing has a site of its own now.

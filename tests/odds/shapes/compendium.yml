format: 1
title: Every shape of odds
url: https://example.org/rules/

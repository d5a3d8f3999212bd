format: 1
title: Every kind
url: https://example.org/rules/

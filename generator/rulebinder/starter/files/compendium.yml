# This file describes the whole site. A line that starts with # is a comment, which nobody else sees.
# To switch on a setting below, take away the # and the space in front of it.
format: 1
title: Our Club's Rules
text: The house rules that we play by, and how we have settled our arguments.

# Where the site is published, for link previews and QR codes. GitHub Pages fills this in by itself.
# url: https://example.org/rules/

# language: en
# logo: logo.png
# colours:
#   primary: darkslateblue
#   accent: "#b3541e"
# ask for a ruling: rules@example.org

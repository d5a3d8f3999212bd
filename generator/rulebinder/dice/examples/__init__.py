"""Worked examples: a program run once, with the dice as they fell."""

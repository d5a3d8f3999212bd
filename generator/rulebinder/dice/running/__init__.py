"""Runs a plan: inputs → exact weights, within a budget.

A node is worked out for many cases at once, and gives a column with an entry for each. So the cost of walking
the tree, looking things up and counting work is paid once for a column, and not once for a case.
"""

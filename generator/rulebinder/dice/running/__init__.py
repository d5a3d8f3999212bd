"""Runs a plan: inputs → exact weights, within a budget.

A node is worked out for many `cases` at once, and gives a column with an entry for each. So walking the tree,
looking things up and counting work are paid for once in a column, and not once in a case.

programs   where a run starts, and the method for each kind of node
evaluator  applies those methods, and remembers their answers
formulas   the nodes that roll no dice; `nodes`, `dice_nodes`, `steps` and `rounds` have the rest
rounds     asks a `referee` what one round does, and plays `forwards` or `backwards`, or solves
"""

"""A card puts its rule in short, and must stay true when a club changes one of the rule's values."""

import re

import yaml

from tests.conftest import ROOT

BOUNDS = {"or less": r" or less", "or more": r"\+| or more"}


def run_on(*texts):
    return " ".join(" ".join(texts).split())


def bounded_values():
    """Each value that a rule gives as a bound, with what follows every mention of it on the card."""
    for path in sorted([*ROOT.glob("content/*/*.yml"), *ROOT.glob("examples/*/*/*.yml")]):
        for rule in yaml.load(path.read_bytes(), yaml.CBaseLoader).get("rules", ()):
            card = rule.get("card")
            if isinstance(card, dict):
                passages = (each.get("text", "") for each in (rule, *rule.get("clauses", ())))
                whole = run_on(rule.get("summary", ""), *passages)
                short = run_on(card.get("text", ""), *card.get("numbers", {}).values())
                for value, bound in set(re.findall(r"(\{\w+\}) (or less|or more)", whole)):
                    yield from ((value, bound, after) for after in short.split(value)[1:])


def test_a_card_keeps_the_or_less_and_or_more_of_its_rule():
    mentions = list(bounded_values())
    assert "{bog_roll}" in {value for value, _, _ in mentions}
    assert [(value, after) for value, bound, after in mentions if not re.match(BOUNDS[bound], after)] == []

"""How often players' queries find their rule in the five books. Run with -s to see the shares."""

from pathlib import Path

import pytest

from tests.browser.searching import found_by

LINES = (Path(__file__).parent / "player_queries.tsv").read_text("utf-8").splitlines()
CASES = [line.split("\t") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(
    ("part", "setting", "first", "top_three"),
    [
        ("held-out", "book", 0.9, 0.98),
        ("held-out", "from", 0.9, 0.98),
        ("held-out", None, 0.9, 0.96),
        ("tuning", "book", 0.9, 0.98),
        ("tuning", None, 0.88, 0.96),
    ],
)
def test_enough_queries_find_their_rule(page, site_url, part, setting, first, top_three):
    """`setting` is how the book in play is given: as a filter, as the one being read, or not at all."""
    cases = [(query, rules.split()) for its_part, query, rules in CASES if its_part == part]
    searches = [
        {"query": query} | ({setting: rules[0].partition("/")[0]} if setting else {})
        for query, rules in cases
    ]
    answers = list(zip(found_by(page, site_url, searches), (rules for _, rules in cases), strict=True))
    shares = [sum(bool({*found[:top]} & {*rules}) for found, rules in answers) / len(cases) for top in (1, 3)]
    print(f"{len(cases)} {part} queries, {setting}: {shares[0]:.1%} first, {shares[1]:.1%} in the top three")
    assert shares[0] >= first
    assert shares[1] >= top_three


def test_the_queries_cover_real_rules(bundled):
    assert {rule for *_, rules in CASES for rule in rules.split()} <= set(map(str, bundled.entries))

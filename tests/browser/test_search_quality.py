"""How often players' queries find their rule in the five books. Run with -s to see the shares.

The queries are model-labelled. Tune on the `tuning` files alone, and never study a held-out failure.
Each floor leaves room for a few queries to move when a rule is reworded.
"""

from pathlib import Path
from statistics import mean

import pytest

from tests.browser.searching import answers_to, found_by


def cases_of(part):
    """Each query's book, its words, and the rules that answer it."""
    lines = (Path(__file__).parent / "queries" / f"{part}.tsv").read_text("utf-8").splitlines()[1:]
    rows = (line.split("\t") for line in lines)
    return [(book, query, {f"{book}/{rule}" for rule in rules.split("|")}) for book, query, rules in rows]


@pytest.mark.parametrize(
    ("part", "setting", "first", "top_three"),
    [
        ("held-out", "book", 0.93, 0.97),
        ("held-out", "from", 0.93, 0.97),
        ("held-out", None, 0.86, 0.94),
        ("tuning", "book", 0.94, 0.98),
    ],
)
def test_enough_queries_find_their_rule(page, site_url, bundled, part, setting, first, top_three):
    """`setting` is how the book in play is given: as a filter, as the one being read, or not at all."""
    cases = cases_of(part)
    wanted = [rules for *_, rules in cases]
    assert set().union(*wanted) <= set(map(str, bundled.entries))
    searches = [{"query": query} | ({setting: book} if setting else {}) for book, query, _ in cases]
    answers = list(zip(found_by(page, site_url, searches), wanted, strict=True))
    shares = [
        sum(not rules.isdisjoint(found[:top]) for found, rules in answers) / len(cases) for top in (1, 3)
    ]
    print(f"{len(cases)} {part} queries, {setting}: {shares[0]:.1%} first, {shares[1]:.1%} in the top three")
    assert shares[0] >= first
    assert shares[1] >= top_three


@pytest.mark.parametrize("part", ["questions-tuning", "questions-held-out"])
def test_search_admits_what_a_book_lacks_and_seldom_doubts_what_it_has(page, site_url, part):
    """A question that its book does not answer has `-` for its rules."""
    cases = cases_of(part)
    answers = answers_to(page, site_url, [{"query": query, "book": book} for book, query, _ in cases])
    doubted = {True: [], False: []}
    for (book, _, rules), answer in zip(cases, answers, strict=True):
        doubted[rules != {f"{book}/-"}].append(answer["guess"])
    print(
        f"{part}:",
        {f"answered: {key}": f"{sum(all_)} of {len(all_)} doubted" for key, all_ in doubted.items()},
    )
    assert mean(doubted[False]) >= 0.87
    assert mean(doubted[True]) <= 0.23

"""Odds are worded twice, by Python and by the browser. The two must agree in every language."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from rulebinder.messages import in_language
from rulebinder.model import Odds, plain_line
from rulebinder.odds import Answers, wording
from rulebinder.odds.figures import work_out
from rulebinder.reader import read_compendium
from tests.browser.calculating import calculator_on, set_case

# Ours; one with other signs in its region; and one that no browser knows.
LANGUAGES = ["en", "de", "es", "fr", "it", "pl", "de-CH", "tlh"]
CHAPTER = """
title: Odds
rules:
  - id: rolling
    title: Rolling
    text: Roll.
    odds:
      - {id: test, title: T, outcome: it holds, inputs: {n: 0..7}, result: (n)D6 = 6 x n, base game: D6 > n}
      - {id: plain, title: P, outcome: it may ride, inputs: {n: 0..7}, result: n < 3}
      - {id: number, title: N, outcome: hits, inputs: {n: 0..7}, result: (n)D20 - 10 x n, base game: D2}
      - id: label
        title: L
        inputs: {n: 0..7}
        steps: {roll: D6}
        result: {Low: roll <= n / 2 rounded down, Middle: roll <= n, High: otherwise}
      - id: endless
        title: E
        inputs: {n: 0..7}
        each round: {roll: D6}
        until: roll <= n
        at most: 3
        result: round
"""
WORD = """async ([url, fractions]) => {
  const { chance, decimal, difference, howOften, mean } = await import(url);
  const all = fractions.map((each) => each.map(BigInt));
  return all.map((each, at) => [chance(each).text, howOften(each), decimal([-30000n * each[0], each[1]]),
    ...[chance, mean].map((kind) => difference(kind(all.at(at - 1)), kind(each)).text)]);
}"""


@pytest.fixture(scope="module")
def content(write_content):
    files = {"club/book.yml": None, "club/basics.yml": None}
    for code in LANGUAGES:
        files[f"{code.lower()}/book.yml"] = f"title: In {code}\nlanguage: {code}\nchapters: [odds]\n"
        files[f"{code.lower()}/odds.yml"] = CHAPTER
    return write_content(files=files)


@pytest.fixture(scope="module")
def compendium(content):
    return read_compendium(content)[0]


@pytest.fixture(params=LANGUAGES)
def book(request, compendium):
    with in_language(compendium.language_of(request.param.lower())):
        yield compendium.books_by_id[request.param.lower()]


def said_by_python(odds, n):
    figures = work_out(Answers(replace(odds, inputs=(replace(odds.inputs[0], start=n),))))
    start, table = figures.calculator, figures.table
    asides = ["".join(getattr(piece, "text", piece) for piece in each) for each in start.asides]
    rows = [[*row.headings, *(cell.text for cell in row.cells)] for row in table.rows]
    return [f"{start.heading} {start.figure.text}", start.says, *asides], plain_line(table.caption), rows


def said_by_the_browser(calculator):
    answer = calculator.locator(".headline, .says, .answer-asides > *").all_text_contents()
    table = calculator.locator(".following [data-odds]")
    rows = table.evaluate(
        "({tBodies}) => [...tBodies[0].rows].map(row => [...row.cells].map(e => e.textContent))"
    )
    return answer, table.locator("caption").text_content(), rows


def some_chances():
    pick = random.Random(2)
    totals = (pick.choice((2, 6, 10, 20)) ** pick.randint(1, 9) for _ in range(600))
    chances = [
        Fraction(pick.randint(1, max(1, (each - 1) // pick.choice((1, 1, 30, 5000)))), each)
        for each in totals
    ]
    return [*chances, *(1 - each for each in chances[:200]), *(Fraction(n, 36) for n in range(1, 36))]


def test_the_browser_words_odds_as_python_does(open_page, url_of, content, book):
    """The reader's own language is another, and must not show."""
    page, url, chances = open_page(locale="ar-EG"), url_of(content), some_chances()
    page.goto(f"{url}books/{book.id}/chapters/odds/?n=1")
    script = f"{url}javascripts/odds/wording.js"
    worded = page.evaluate(
        WORD, [script, [[str(3 * n) for n in each.as_integer_ratio()] for each in chances]]
    )
    assert worded == [
        [
            wording.percent(each),
            wording.how_often(each),
            wording.decimal(-30000 * each),
            *(
                wording.difference(kind(chances[at - 1]), kind(each)).text
                for kind in (wording.chance, wording.mean)
            ),
        ]
        for at, each in enumerate(chances)
    ]
    for odds in (each for each in book.entries() if isinstance(each, Odds)):
        for n in (0, 4):
            calculator = set_case(calculator_on(page, odds.ref), {"n": n})
            assert said_by_the_browser(calculator) == said_by_python(odds, n)

"""Holds the browser's runner to Python, fraction for fraction, and shows that an altered runner is caught."""

import json
import re
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest

from rulebinder.dice import DiceError, Heading, Input, Lookup, TooMuch, limits
from rulebinder.model import Odds
from rulebinder.reader import read_compendium
from tests.dice.random_mechanics import random_mechanic
from tests.dice.recipes import cookbook
from tests.dice.writing import mechanic, span

ROOT = Path(__file__).parents[2]
SOURCES = {path.name: path.read_text() for path in (ROOT / "site_overrides/javascripts/live").glob("*.js")}
RUN = """async ([folder, jobs]) => {
  const { runner } = await import(`${location}${folder}/runner.js`);
  return JSON.stringify(JSON.parse(jobs).map(([plan, cases]) => {
    const run = runner(plan);
    return cases.map((given) => {
      try {
        return [...run(given)].map(([outcome, weight]) => [outcome, weight.toString(16)]);
      } catch (error) {
        return error.reason ?? String(error);
      }
    });
  }));
}"""

N = span("n", -3, 3)
GROUND = Input("ground", ("Open", "Soft cover", "Straße"))
ARMOUR = Lookup(
    ("Save", "Note", "3-4"),
    {"open": ("-", "bare", "1"), "soft-cover": ("5+", "Leafy", "D3"), "strasse": ("4+", "paved", "2")},
    (Heading("Open", "open"), Heading("Soft cover", "soft-cover"), Heading("Straße", "strasse")),
)
BY_NUMBER = Lookup(("1", "2"), {"-1": (5, 6), "0": (7, 8), "2": (9, 10)})
CHARGE = mechanic("if fast then D6 else n", Input("fast", ("Yes", "No")), span("n", 0, 2))
WALK = {"each_round": {"n": "n + D{-1, 0, 1, 1}"}, "until": "abs(n) >= 4"}
CORNERS = [
    *(
        mechanic(text, N)
        for text in (
            "(n x D6) / (D2 - 3) rounded up",
            "7 / n rounded down",
            "(n)D6",
            "D(n)",
            "sum(D3 + abs(n), D{(n), 1000, 2})",
            "D{n of 1, 1..n}",
            "2D66kh1 + dF",
            "(D3)D6r<3dl1",
            "explode(2D4ro1, n)",
            "total(draw(n + 1, {n of 1..2}))",
            "casualties(count(9, D6 > 2), D6 + n, D2 + n)",
            "n x 400000000000000 x D2",
            "D{2, 4, misfire}",
            "max(D6, n, D4) - min(D6, n, D4)",
        )
    ),
    mechanic({"Low one": "D6 < n", "HIGH": "D2 > 0 and n != 1"}, N),
    mechanic("armour(ground) + D2", GROUND, uses={"armour": ARMOUR}),
    mechanic("armour(ground, note)", GROUND, uses={"armour": ARMOUR}),
    mechanic('armour(ground, "3-4") + 1 > 2 or ground = "STRASSE"', GROUND, uses={"armour": ARMOUR}),
    mechanic("chart(n, D2)", N, uses={"chart": BY_NUMBER}),
    mechanic("charge(D2 = 1, n)", N, uses={"charge": CHARGE}),
    mechanic("n", N, **WALK),
    mechanic("round", N, **WALK),
    mechanic("round + n", N, **WALK, at_most=4),
    mechanic("n", N, each_round={"n": "if n > 0 then D3 else n"}, until="n = 3"),
    mechanic("n", N, each_round={"n": "n + 1"}, until="D2 = 1 or n = 2"),
]


def some_cases(subject, random, count):
    options = [random.choices(each.options, k=count) for each in subject.inputs]
    names = [each.name for each in subject.inputs]
    return [dict(zip(names, case, strict=True)) for case in dict.fromkeys(zip(*options, strict=True))] or [{}]


def in_python(subject, case):
    try:
        return {repr(outcome): chance for outcome, chance in subject.distribution(case).items()}
    except DiceError as error:
        return "too-much-work" if isinstance(error, TooMuch) else "fails"


def as_fractions(answer):
    if isinstance(answer, str):
        return answer
    total = sum(int(weight, 16) for _, weight in answer)
    return {repr(outcome): Fraction(int(weight, 16), total) for outcome, weight in answer}


class Trial:
    """Mechanics, some cases of each, and Python's answers."""

    def __init__(self, mechanics, count):
        random = Random(1)
        cases = [(each, some_cases(each, random, count)) for each in mechanics]
        self.jobs = json.dumps([(each.exported(), own) for each, own in cases])
        self.expected = [
            (each.definition, case, in_python(each, case)) for each, own in cases for case in own
        ]

    def disagreements(self, page, folder="live"):
        answers = [each for job in json.loads(page.evaluate(RUN, [folder, self.jobs])) for each in job]
        pairs = zip(self.expected, map(as_fractions, answers), strict=True)
        return [(*expected, found) for expected, found in pairs if found != expected[-1]]


@cache
def corners():
    return Trial(CORNERS, 30)


@cache
def made_up():
    return Trial([random_mechanic(Random(seed))[0] for seed in range(250)], 3)


ALTERATIONS = [
    ("operations.js", "one <= other", "one < other"),
    ("operations.js", "number <= high", "number < high"),
    ("operations.js", "-divideDown(-number, divisor)", "divideDown(number, divisor)"),
    ("operations.js", "from <= key", "from < key"),
    ("operations.js", "Math.sign(one - other)", "Math.sign(other - one)"),
    ("dice.js", "[0, 1]", "[lost, 1]"),
    ("dice.js", "quantity - BigInt(taken)", "quantity"),
    ("dice.js", "highest ? other - one : one - other", "other - one"),
    ("dice.js", "Math.max(soFar ?? 0, count)", "count"),
    ("dice.js", "left > 0", "left > 1"),
    ("rounds.js", "row.total - (row.counts.get(state) ?? 0n)", "row.total"),
    ("rounds.js", "round <= rounds", "round < rounds"),
    ("weights.js", "weight * (common / part.total)", "weight"),
    ("runner.js", "node.reads.map", "node.reads.slice(1).map"),
]


@pytest.fixture(scope="module")
def blank(browser, host, tmp_path_factory):
    """A page beside the runner, in live/, and beside each altered copy of it."""
    folder = tmp_path_factory.mktemp("runners")
    copies = {"live": SOURCES}
    for number, (name, old, new) in enumerate(ALTERATIONS):
        assert old in SOURCES[name]
        copies[f"altered-{number}"] = SOURCES | {name: SOURCES[name].replace(old, new)}
    for copy, sources in copies.items():
        (folder / copy).mkdir()
        for name, source in sources.items():
            (folder / copy / name).write_text(source)
    (folder / "index.html").write_text("<!doctype html><title>Runner</title>")
    plan = mechanic("(n)D6", span("n", -1, 3000)).exported()
    (folder / "plan.json").write_text(json.dumps({"ours": plan}))
    page = browser.new_page()
    page.goto(host(folder).url)
    yield page
    page.close()


def test_the_five_books_agree(blank):
    compendium, _ = read_compendium(ROOT / "content")
    odds = [each for each in compendium.entries.values() if isinstance(each, Odds)]
    trial = Trial([own for each in odds for own in (each.mechanic, each.base_game) if own], 5)
    assert len(trial.expected) > 100
    assert trial.disagreements(blank) == []


def test_the_cookbook_agrees(blank):
    assert Trial(cookbook().values(), 12).disagreements(blank) == []


def test_corner_cases_agree_and_fail_alike(blank):
    assert sum(expected == "fails" for *_, expected in corners().expected) > 20
    assert corners().disagreements(blank) == []


def test_made_up_mechanics_agree(blank):
    assert made_up().disagreements(blank) == []


def test_every_node_and_operation_is_tried():
    def keys(name, table):
        return set(
            re.findall(r"(?m)^  (\w+)[:(,]", SOURCES[name].split(f"const {table} =")[1].split("\n};")[0])
        )

    nodes = [
        node
        for trial in (corners(), made_up())
        for plan, _ in json.loads(trial.jobs)
        for node in plan["nodes"]
    ]
    assert {node["is"] for node in nodes if node.get("certain")} == keys("runner.js", "VALUES")
    assert {node["is"] for node in nodes if not node.get("certain")} == keys("runner.js", "CHANCES")
    assert {each for node in nodes for each in node.get("questions", ())} == keys("dice.js", "ANSWERS")
    operations = {node["does"]["name"] for node in nodes if "does" in node}
    assert operations == keys("operations.js", "PLAIN") | {"part", "translate", "lookUp"}


@pytest.mark.parametrize("number", range(len(ALTERATIONS)), ids=[old for _, old, _ in ALTERATIONS])
def test_an_altered_runner_is_caught(blank, number):
    assert any(trial().disagreements(blank, f"altered-{number}") for trial in (corners, made_up))


def test_the_runner_keeps_to_the_plans_budget(blank, monkeypatch):
    monkeypatch.setattr(limits, "WORK", 50_000)
    trial = Trial([mechanic("D200 x D200 + 0"), mechanic("most_alike(pool(60, D6))"), mechanic("10001D6")], 1)
    assert [expected for *_, expected in trial.expected] == ["too-much-work"] * 3
    assert trial.disagreements(blank) == []


def test_the_worker_answers_in_order_and_gives_up_on_what_is_not_wanted(blank):
    script = """async () => {
      const { liveSource } = await import(`${location}live/source.js`);
      const ask = liveSource(`${location}plan.json`);
      const told = (answer) => answer.then(({ ours }) => ours.size, (error) => error.reason ?? error.name);
      const first = await told(ask({ n: 1 }));
      const unwanted = new AbortController();
      const later = [3000, 4, -1, 2].map((n) => ask({ n }, n > 2 ? unwanted.signal : undefined));
      setTimeout(() => unwanted.abort());
      const missing = liveSource(`${location}missing.json`)({ n: 1 });
      return [first, ...(await Promise.all([...later, missing].map(told)))];
    }"""
    assert blank.evaluate(script) == [6, "AbortError", "AbortError", "fails", 11, "not-loaded"]

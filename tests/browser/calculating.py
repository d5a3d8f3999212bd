"""Set a calculator, and hold all that it shows to the engine."""

from dataclasses import replace

from bs4 import BeautifulSoup

from rulebinder.model import capitalised
from rulebinder.odds import Answers
from rulebinder.odds.sentences import finding
from tests.odds.read_back import faults, percentage, tables_in
from tests.odds.read_back_charts import chart_faults

SET = """(calculator, given) => { for (const [name, value] of Object.entries(given)) {
    const setting = calculator.querySelector(`[data-input="${name}"]`);
    const radio = [...setting.querySelectorAll("[type=radio]")].find(each => each.value === `${value}`);
    const control = radio ?? setting.querySelector("input, select");
    if (radio) radio.checked = true; else control.value = value;
    control.dispatchEvent(new Event("input", {bubbles: true})); } }"""


def calculator_on(page, ref):
    return settled(page.locator(f'[data-calculator="{ref}"]'))


def settled(calculator):
    calculator.and_(calculator.page.locator('[aria-busy="false"]')).wait_for(state="attached")
    return calculator


def set_case(calculator, given):
    calculator.evaluate(SET, given)
    return settled(calculator)


def following(calculator):
    """The HTML of the tables and chart that follow the controls."""
    script = "parts => parts.map(each => each.innerHTML).join('')"
    return settled(calculator).locator("[data-shows]").evaluate_all(script)


def assert_shows_case(calculator, compendium, odds, given):
    """Its sentence is Python's, every cell and mark is the engine's, and the figures go through the case."""
    moved = replace(odds, inputs=tuple(replace(each, start=given[each.name]) for each in odds.inputs))
    answers = Answers(moved)
    says = capitalised(finding(answers, answers.ours([answers.start])[0]))
    assert calculator.locator(".says").text_content() == says

    distribution = odds.mechanic.distribution(given)
    for aside in BeautifulSoup(calculator.locator(".answer").inner_html(), "html.parser").select(
        ".answer-asides > *"
    ):
        chances = {each: chance for each, chance in distribution.items() if each != "unfinished"}
        if aside.text.startswith("Likeliest"):
            best = max(chances, key=chances.get)
            assert aside.text == f"Likeliest: {best} ({percentage(chances[best])})."
        elif aside.text.startswith("1 or more"):
            assert aside.span.text == percentage(distribution.at_least(1))

    html = following(calculator)
    tables = tables_in(html)
    assert [fault for table in tables for fault in faults(table, compendium)] == [], given
    kinds = [table.kind for table in tables]
    assert kinds.count("data-odds") == 1
    assert ("data-odds-case" in kinds) == bool(
        odds.show and answers.lists_outcomes and odds.mechanic.kind == "number"
    )
    assert kinds.count("data-odds-readings") == sum(bool(each.ruling) for each in odds.inputs)
    assert ("data-odds-change" in kinds) == bool(odds.base_game)
    for table in tables:
        assert table.case(odds).items() <= given.items(), (odds.ref, given)
    if odds.show:
        assert tables[0].case(odds) == given
    for chart in BeautifulSoup(html, "html.parser").select("figure.chart"):
        assert chart_faults(chart, odds, given) == []

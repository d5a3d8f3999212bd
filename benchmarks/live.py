"""A live calculator from tap to answer, slowed 4×, beside icepool at full speed on the same case.

Usage: python -m benchmarks.live [--repeats 10]

The case is the engine benchmark's 40 attacks with casualties. DevTools' throttle does not reach a worker, so
the browser's renderers are paused for three quarters of the time instead; a plain loop, run both ways, shows
what that comes to. Each repeat has a new page. Its first tap asks for 2 attacks, so the second, for 40, finds
next to nothing remembered. Half the pages have had the pointer over the calculator before their first tap,
which has it load the runner. Both sides are timed by the wall clock, so run it on an idle machine.
Exits with 1 if the answers differ or the second tap is slower than icepool.
"""

import argparse
import sys
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.engine import cold_icepool, matchup
from benchmarks.search import paused_renderers
from rulebinder.pipeline import build
from tests.browser import chromium
from tests.browser.hosting import Host

CHAPTER = """
title: Fighting
rules:
  - id: attacking
    title: Attacking
    text: Roll to hit, to wound and to save.
    odds:
      - id: matchup
        title: Models removed
        inputs: {attacks: 1..60, skill: 2..6, needs: 2..6, save: 2..7, sides: 1..6, wounds: 1..12}
        defaults: {attacks: 1, skill: 3, needs: 4, save: 5, sides: 6, wounds: 3}
        show: [save]
        steps:
          hits: count(attacks, reroll(D6 >= skill))
          wounding: count(hits, D6ro1 >= needs)
          unsaved: count(wounding, D6 < save)
        result: casualties(unsaved, D(sides), wounds)
"""

# Sets the attacks, and gives the answer's figure, with the milliseconds until it is in the page and painted.
TAP = """async (attacks) => {
  const [control, answer] = ['[data-input="attacks"] input', "[data-calculator] [role=status]"].map(
    (each) => document.querySelector(each));
  const start = performance.now();
  control.value = attacks;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((done) => new MutationObserver(() => answer.querySelector(".headline b") && done())
    .observe(answer, { childList: true }));
  const [answered, urgent] = [performance.now() - start, { priority: "user-blocking" }];
  await new Promise((painted) => requestAnimationFrame(() => scheduler.postTask(painted, urgent)));
  return [answer.querySelector(".headline b").textContent, answered, performance.now() - start];
}"""
LOOP = """() => {
  const start = performance.now();
  for (let n = 1n; n < 300_000n; n++) globalThis.kept = n * n;
  return performance.now() - start;
}"""


class Visit(NamedTuple):
    """In milliseconds, and then the second tap's figure."""

    first: float
    second: float
    painted: float
    slowdown: float
    figure: str


def visit(browser: Browser, url: str, *, pointing: bool) -> Visit:
    with browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block") as context:
        page = context.new_page()
        page.goto(url, wait_until="networkidle")
        calculator = page.locator("[data-calculator]")
        calculator.scroll_into_view_if_needed()
        with paused_renderers(browser, page):
            if pointing:
                calculator.get_by_role("status").hover()
                page.wait_for_timeout(500)
            _figure, first, _painted = page.evaluate(TAP, 2)
            page.wait_for_selector('[data-calculator][aria-busy="false"]')
            page.wait_for_timeout(500)
            figure, second, painted = page.evaluate(TAP, 40)
            page.wait_for_selector('[data-calculator][aria-busy="false"]')
            slowed = [page.evaluate(LOOP) for _ in range(3)]
        slowdown = median(slowed) / median(page.evaluate(LOOP) for _ in range(3))
    return Visit(first, second, painted, slowdown, figure)


def build_site(folder: Path) -> Path:
    (folder / "content/game").mkdir(parents=True)
    (folder / "content/compendium.yml").write_text("format: 1\ntitle: Live\nbooks: [game]\n")
    (folder / "content/game/book.yml").write_text("title: Game\nchapters: [fighting]\n")
    (folder / "content/game/fighting.yml").write_text(CHAPTER)
    build(folder / "content", folder / "site", with_print=False)
    return folder / "site"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=10)
    repeats = parser.parse_args().repeats
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host(build_site(Path(folder)))
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        url = f"{host.url}books/game/chapters/fighting/#matchup"
        for repeat in range(repeats):
            ours.append(visit(browser, url, pointing=repeat % 2 == 1))
            icepool, start = cold_icepool(), time.perf_counter()
            (die,) = matchup(icepool)
            theirs.append(1000 * (time.perf_counter() - start))
        browser.close()
        host.stop()
    if any(abs(Fraction(each.figure) - die.mean()) > Fraction(1, 20) for each in ours):
        print("The calculator and icepool disagree.")
        return 1
    icepool, second = median(theirs), median(each.second for each in ours)
    print(f"A plain loop is slowed {median(each.slowdown for each in ours):.1f}×")
    for name, took in {
        "icepool, at full speed": icepool,
        "A tap (target: 1×)": second,
        "  with the pointer away": median(each.second for each in ours[::2]),
        "  with the pointer over it": median(each.second for each in ours[1::2]),
        "  until it is painted": median(each.painted for each in ours),
        "The first tap, half a second after pointing": median(each.first for each in ours[1::2]),
        "The first tap, with no warning": median(each.first for each in ours[::2]),
    }.items():
        print(f"{name:45}{took:5.0f} ms{took / icepool:7.2f}×")
    return 0 if second <= icepool else 1


if __name__ == "__main__":
    sys.exit(main())

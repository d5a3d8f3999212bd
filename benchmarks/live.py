"""A live calculator from tap to answer, slowed 4×, beside icepool at full speed on the same case.

Usage: python -m benchmarks.live [--repeats 9]

The case is the engine benchmark's 40 attacks with casualties. DevTools' throttle does not reach a worker, so
the browser's renderers are paused for three quarters of the time instead. Each repeat has a new page. Its
first tap loads the runner and asks for 2 attacks, so the second, for 40, finds next to nothing remembered.
Both sides are timed by the wall clock, so run it on an idle machine.
Exits with 1 if the answers differ or the second tap is slower than icepool.
"""

import argparse
import sys
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from statistics import median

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

# Sets the attacks, and gives the milliseconds until the answer's figure is in the page.
TAP = """async (attacks) => {
  const [control, answer] = ['[data-input="attacks"] input', "[data-calculator] [role=status]"].map(
    (each) => document.querySelector(each));
  const start = performance.now();
  control.value = attacks;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((done) => new MutationObserver(() => answer.querySelector(".headline b") && done())
    .observe(answer, { childList: true }));
  return [performance.now() - start, answer.querySelector(".headline b").textContent];
}"""


def taps(browser: Browser, url: str) -> tuple[float, float, str]:
    """The milliseconds for the first tap and the second, and the second's figure."""
    with browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block") as context:
        page = context.new_page()
        page.goto(url, wait_until="networkidle")
        page.locator("[data-calculator]").scroll_into_view_if_needed()
        with paused_renderers(browser, page):
            first, _ = page.evaluate(TAP, 2)
            page.wait_for_selector('[data-calculator][aria-busy="false"]')
            page.wait_for_timeout(500)
            second, figure = page.evaluate(TAP, 40)
    return first, second, figure


def build_site(folder: Path) -> Path:
    (folder / "content/game").mkdir(parents=True)
    (folder / "content/compendium.yml").write_text("format: 1\ntitle: Live\nbooks: [game]\n")
    (folder / "content/game/book.yml").write_text("title: Game\nchapters: [fighting]\n")
    (folder / "content/game/fighting.yml").write_text(CHAPTER)
    build(folder / "content", folder / "site", with_print=False)
    return folder / "site"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=9)
    repeats = parser.parse_args().repeats
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host(build_site(Path(folder)))
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        for _ in range(repeats):
            ours.append(taps(browser, f"{host.url}books/game/chapters/fighting/#matchup"))
            icepool, start = cold_icepool(), time.perf_counter()
            (die,) = matchup(icepool)
            theirs.append(1000 * (time.perf_counter() - start))
        browser.close()
        host.stop()
    if any(abs(Fraction(figure) - die.mean()) > Fraction(1, 20) for *_, figure in ours):
        print("The calculator and icepool disagree.")
        return 1
    icepool = median(theirs)
    first, second = (median(run[tap] for run in ours) for tap in (0, 1))
    print(f"icepool, at full speed{icepool:22.0f} ms")
    print(f"A tap, slowed 4×{second:28.0f} ms{second / icepool:7.2f}× (target: 1×)")
    print(f"The first tap, which loads the runner{first:7.0f} ms{first / icepool:7.2f}×")
    return 0 if second <= icepool else 1


if __name__ == "__main__":
    sys.exit(main())

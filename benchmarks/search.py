"""Our search beside Material's own on the same prose, with the CPU slowed 4×, in one run.

Usage: python -m benchmarks.search [--rules 3000] [--repeats 3]

Both search in a worker, which DevTools' throttle does not reach. So each is measured twice: with that
throttle, and with the browser's renderers paused for three quarters of the time, workers and all.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.compendia import made_up_rules, write_compendium, write_material_sections
from rulebinder.pipeline import build
from tests.browser import chromium
from tests.browser.hosting import Host

SLOWDOWN = 4
RUN_FOR = 0.002

Throttle = Callable[[Browser, Page], AbstractContextManager[None]]

# Puts text in the field, and gives the milliseconds until the results have changed and been drawn.
TYPE = """async ([fieldSelector, listSelector, text, cold]) => {
  const [field, list] = [fieldSelector, listSelector].map((each) => document.querySelector(each));
  const start = cold ? 0 : performance.now();
  const changed = new Promise((done) =>
    new MutationObserver(() => (!cold || list.children.length) && done()).observe(list, { childList: true }));
  field.focus();
  field.value = text;
  for (const type of ["input", "keyup"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  await changed;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - start;
}"""


class Contender(NamedTuple):
    url: str
    field: str
    results: str


class Times(NamedTuple):
    """In milliseconds. `cold` runs from the start of the page's load, with an empty cache."""

    cold: float
    usual_key: float
    slowest_key: float


@contextmanager
def devtools_throttle(browser: Browser, page: Page) -> Iterator[None]:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    yield


@contextmanager
def paused_renderers(browser: Browser, page: Page) -> Iterator[None]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    done = threading.Event()

    def pause_and_resume() -> None:
        while not done.is_set():
            for signal, seconds in (("suspend", RUN_FOR * (SLOWDOWN - 1)), ("resume", RUN_FOR)):
                for renderer in renderers:
                    with suppress(psutil.NoSuchProcess):
                        getattr(renderer, signal)()
                time.sleep(seconds)

    pauser = threading.Thread(target=pause_and_resume)
    pauser.start()
    try:
        yield
    finally:
        done.set()
        pauser.join()


def measure(browser: Browser, contender: Contender, throttle: Throttle, queries: list[str]) -> Times:
    """The first query is entered whole on a cold page, and the others are then typed key by key."""
    with browser.new_context(viewport={"width": 1280, "height": 800}, service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{contender.url}sitemap.xml")  # So that the site's renderer exists, to be slowed.

        def enter(text: str, cold: bool = False) -> float:
            return float(page.evaluate(TYPE, [contender.field, contender.results, text, cold]))

        with throttle(browser, page):
            page.goto(contender.url, wait_until="domcontentloaded", timeout=0)
            cold = enter(queries[0], cold=True)
            typed = (query[:end] for query in queries[1:] for end in range(1, len(query) + 1))
            keys = [enter(text) for text in typed if not text.endswith(" ")]
    return Times(cold, statistics.median(keys), max(keys))


def contenders(folder: Path, rules: int) -> dict[str, Contender]:
    write_compendium(folder / "content", rules)
    build(folder / "content", folder / "ours", with_print=False)
    write_material_sections(folder / "material", rules)
    material = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
    subprocess.run(material, cwd=folder / "material", check=True, capture_output=True)
    return {
        "ours": Contender(Host(folder / "ours").url, ".quick-search-field", ".search-results"),
        "Material": Contender(
            Host(folder / "material/site").url, ".md-search__input", ".md-search-result__list"
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=3000)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    made = made_up_rules(arguments.rules)
    queries = [made[0].title, made[len(made) // 2].title.lower(), "charge cover", "rally after attack"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        sides = contenders(Path(folder), arguments.rules)
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        for throttle in (devtools_throttle, paused_renderers):
            rounds = [
                [measure(browser, side, throttle, queries) for side in sides.values()]
                for _ in range(arguments.repeats)
            ]
            ours, stock = (
                map(statistics.median, zip(*side, strict=True)) for side in zip(*rounds, strict=True)
            )
            print(f"{arguments.rules:,} rules, {throttle.__name__.replace('_', ' ')}")
            for name, our, their in zip(Times._fields, ours, stock, strict=True):
                print(
                    f"  {name.replace('_', ' ')}: {our:,.0f} ms, Material {their:,.0f} ms: {our / their:.2f}×"
                )


if __name__ == "__main__":
    main()

"""Time and peak memory of building and serving, each beside what it is held against, in one run.

Usage: python -m benchmarks.build [--sizes 300 3000 30000] [--repeats 3]
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

import psutil

from benchmarks.compendia import write_compendium, write_layer, write_material_sections, write_small_book

COMPARED_AT = 3000
RULEBINDER = [sys.executable, "-m", "rulebinder"]
MKDOCS = [sys.executable, "-m", "mkdocs", "build", "--quiet"]


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu:.2f} s of CPU, {self.megabytes:.0f} MB"


def run(command: list[str], folder: Path, cache: str = "off") -> Cost:
    """One run. Memory is the most that it and its children held together, sampled every 50 ms."""
    shutil.rmtree(folder / "site", ignore_errors=True)
    start, cpu, peak = time.perf_counter(), sum(os.times()[2:4]), 0
    environment = {**os.environ, "NO_MKDOCS_2_WARNING": "1", "RULEBINDER_CACHE": cache}
    process = psutil.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            peak = max(
                peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
            )
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.05)
    if process.returncode:
        sys.exit(f"{command} failed")
    return Cost(time.perf_counter() - start, sum(os.times()[2:4]) - cpu, peak / 1e6)


def medians(rounds: list[dict[str, Cost]]) -> dict[str, Cost]:
    return {
        name: Cost(*map(statistics.median, zip(*(each[name] for each in rounds), strict=True)))
        for name in rounds[0]
    }


def side_by_side(commands: dict[str, tuple[list[str], Path]], repeats: int) -> dict[str, Cost]:
    """The median of each, from runs that take turns so that they meet the same noise."""
    costs = medians([{name: run(*command) for name, command in commands.items()} for _ in range(repeats)])
    for name, cost in costs.items():
        print(f"  {name}: {cost}", flush=True)
    return costs


def save_to_page(content: Path, repeats: int) -> float:
    """The median time from saving a rule to `serve` answering with its new page."""
    chapter = content / "book-0" / "chapter-5.yml"
    original, waits = chapter.read_text(encoding="utf-8"), []
    command = [*RULEBINDER, "serve", str(content), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            page = f"{url}books/book-0/chapters/chapter-5/"
            urlopen(page).read()
            for number in range(max(repeats, 5)):
                start = time.perf_counter()
                chapter.write_text(
                    original.replace("summary: ", f"summary: Edit{number} ", 1), encoding="utf-8"
                )
                while f"Edit{number}".encode() not in urlopen(page).read():
                    pass
                waits.append(time.perf_counter() - start)
        finally:
            server.terminate()
            chapter.write_text(original, encoding="utf-8")
    return statistics.median(waits)


def against_material(scratch: Path, ours: Path, rules: int, repeats: int) -> None:
    write_material_sections(scratch / "sections", rules)
    print(f"Against Material, at {rules:,} rules")
    commands = {
        "build --no-print": ([*RULEBINDER, "build", "--no-print"], ours),
        "Material, a page to a chapter": (MKDOCS, scratch / "sections"),
    }
    site, sections = side_by_side(commands, repeats).values()
    saved = save_to_page(ours / "content", repeats)
    print(f"  serve, from a save to its page: {saved:.2f} s")
    print(f"  build --no-print / a page to a chapter: {site.seconds / sections.seconds:.2f}×")
    print(f"  serve / build --no-print: {saved / site.seconds:.2f}×")


def scaling(folders: dict[int, Path], repeats: int) -> None:
    print("build --no-print, by size")
    commands = {
        f"{size:,}": ([*RULEBINDER, "build", "--no-print"], folder) for size, folder in folders.items()
    }
    costs = list(side_by_side(commands, repeats).items())
    for (fewer, small), (more, large) in pairwise(costs):
        seconds, megabytes = large.seconds / small.seconds, large.megabytes / small.megabytes
        print(f"  {more} / {fewer}: {seconds:.1f}× the time, {megabytes:.1f}× the memory")


def layer_cost(scratch: Path, repeats: int) -> None:
    """What each book adds, in CPU time. All hold a book of one rule, which bears the cost of starting.

    The differences are small beside one run's noise, so each time is the best of several.
    """
    for name in ("start", "base", "layered"):
        write_small_book(scratch / name / "content")
    write_compendium(scratch / "start/content", 0)
    write_compendium(scratch / "base/content", 300)
    write_layer(scratch / "layered/content", write_compendium(scratch / "layered/content", 300)[::30])

    print("A layer that changes ten of 300 rules, each with odds")
    for flags in (["--no-print"], []):
        command = [*RULEBINDER, "build", *flags]
        rounds = [
            [run(command, scratch / name).cpu for name in ("start", "base", "layered")]
            for _ in range(repeats * (5 if flags else 1))
        ]
        start, base, layered = map(min, zip(*rounds, strict=True))
        print(
            f"  {' '.join(['build', *flags])}: start {start:.2f} s, base {base:.2f} s, both {layered:.2f} s"
        )
        print(f"    the layer adds {(layered - base) / base:.2f}× what building its base costs")
        print(f"    or {(layered - base) / (base - start):.2f}× with the start taken out", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[300, COMPARED_AT, 30_000])
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folders = {size: Path(name) / str(size) for size in arguments.sizes}
        for size, folder in folders.items():
            write_compendium(folder / "content", size)
        if COMPARED_AT in folders:
            against_material(Path(name), folders[COMPARED_AT], COMPARED_AT, arguments.repeats)
        scaling(folders, arguments.repeats)
        layer_cost(Path(name), arguments.repeats)


if __name__ == "__main__":
    main()

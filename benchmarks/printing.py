"""What the PDFs and link pictures cost: cold, after one edit, and with a very long table.

Usage: python -m benchmarks.printing [--rules 3000] [--repeats 3] [--only builds|tables]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.build import COMPARED_AT, MKDOCS, RULEBINDER, medians, run, side_by_side
from benchmarks.compendia import write_compendium, write_long_table, write_material_pages

WITHOUT_PICTURES = """
from rulebinder.pipeline import building
building.link_batches = lambda _: []
building.build("content")
"""


def builds(scratch: Path, rules: int, repeats: int) -> None:
    ours, pages = scratch / "ours", scratch / "pages"
    write_compendium(ours / "content", rules)
    write_material_pages(pages, rules)
    chapter, build = ours / "content/book-0/chapter-0.yml", [*RULEBINDER, "build"]
    original, rounds = chapter.read_text(encoding="utf-8"), []
    for number in range(repeats):
        cache = str(scratch / f"cache-{number}")
        costs = {
            "Material, a page to a rule": run(MKDOCS, pages),
            "cold, pictures aside": run([sys.executable, "-c", WITHOUT_PICTURES], ours),
            "cold": run(build, ours, cache),
        }
        chapter.write_text(original.replace("summary: ", f"summary: Edit{number} ", 1), encoding="utf-8")
        rounds.append(costs | {"after one rule is edited": run(build, ours, cache)})
    print(f"build, at {rules:,} rules")
    costs = medians(rounds)
    material = costs["Material, a page to a rule"]
    for name, cost in costs.items():
        ratios = f"{cost.seconds / material.seconds:.2f}× Material, {cost.cpu / material.cpu:.2f}× its CPU"
        print(f"  {name}: {cost}; {ratios}")


def tables(scratch: Path, repeats: int) -> None:
    for rows in (1000, 10_000):
        write_long_table(scratch / str(rows) / "content", rows)
    for layout in ("sheet", "booklet"):
        print(f"A {layout} of one table")
        command = [*RULEBINDER, "print", "--layout", layout, "--out", "table.pdf"]
        commands = {f"{rows:,} rows": (command, scratch / str(rows)) for rows in (1000, 10_000)}
        short, long = side_by_side(commands, repeats).values()
        print(f"  {long.seconds / short.seconds:.1f}× the time, {long.cpu / short.cpu:.1f}× the CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=COMPARED_AT)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", choices=["builds", "tables"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        if arguments.only != "tables":
            builds(Path(name), arguments.rules, arguments.repeats)
        if arguments.only != "builds":
            tables(Path(name), arguments.repeats)


if __name__ == "__main__":
    main()

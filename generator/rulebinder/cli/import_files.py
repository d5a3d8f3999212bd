"""`rulebinder import`."""

from pathlib import Path

import click

from rulebinder.cli.shared import FOLDER, progress, report, say
from rulebinder.model import Book


@click.command("import")
@click.argument("files", metavar="FOLDER|FILE...", nargs=-1, required=True, type=FOLDER)
@click.option(
    "--into",
    "content",
    metavar="CONTENT",
    required=True,
    type=FOLDER,
    help="The compendium. Made if missing.",
)
@click.option("--book", metavar="ID", required=True, help="The new book's id, such as club-rules.")
@click.option("--replace", is_flag=True, help="Overwrite the book if it exists, and lose its edits.")
def command(files: tuple[Path, ...], content: Path, book: str, replace: bool) -> None:
    """Make a book from a site's folder, or from Markdown, text, Word, CSV or BattleScribe files."""
    from rulebinder.importer import import_book

    with progress() as stage:
        imported = import_book(files, content, book, replacing=replace, progress=stage)
    report(line for line in imported.report if line.warning)
    for note in (line for line in imported.report if not line.warning):
        say(str(note))
    if imported.whole_report:
        say(f"Each of these is listed in {imported.whole_report}.")
    say(f"Imported {_contents(imported.book)} into {content / book}.")


def _contents(book: Book) -> str:
    counts = {
        "chapter": len(book.chapters),
        "rule": len(book.rules),
        "clause": sum(len(rule.clauses) for rule in book.rules),
        "ruling": sum(entry.kind == "ruling" for entry in book.entries()),
        "table": sum(len(rule.tables) for rule in book.rules),
    }
    *others, last = (f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count)
    return f"{', '.join(others)} and {last}"

"""The commands that bring books into being: `new`, `import` and `add`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebinder.cli.shared import FOLDER, Failure, content_option, find_content, progress, report, say
from rulebinder.hints import listing
from rulebinder.model import Book

if TYPE_CHECKING:
    from rulebinder.editions import Comparison
    from rulebinder.pipeline import Loaded

_MOST_LISTED = 40


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option(
    "--with", "books", metavar="BOOK", multiple=True, help="Copy in a bundled book. May be repeated."
)
def new(folder: Path, books: tuple[str, ...]) -> None:
    """Start a compendium in DIR, with an example to edit and a workflow to publish it."""
    from rulebinder.starter import start_compendium

    start_compendium(folder, books)
    say(f"Started a compendium in {folder}. To see it:\n")
    say(f'  cd "{folder}"' if " " in str(folder) else f"  cd {folder}")
    say("  rulebinder serve\n")
    say("Then edit house-rules/on-the-move.yml, or bring in a document of your own:\n")
    say("  rulebinder import my-rules.docx --into . --book my-rules")


@click.command("import")
@click.argument("files", metavar="FOLDER|FILE...", nargs=-1, required=True, type=FOLDER)
@click.option(
    "--into", metavar="CONTENT", required=True, type=FOLDER, help="The compendium. Made if missing."
)
@click.option("--book", metavar="ID", required=True, help="The new book's id, such as club-rules.")
@click.option("--replace", is_flag=True, help="Overwrite the book if it exists, and lose its edits.")
def import_files(files: tuple[Path, ...], into: Path, book: str, replace: bool) -> None:
    """Make a book from a site's folder, or from Markdown, text, Word, CSV or BattleScribe files."""
    from rulebinder.importer import import_book

    with progress() as stage:
        imported = import_book(files, into, book, replacing=replace, progress=stage)
    report(line for line in imported.report if line.warning)
    for note in (line for line in imported.report if not line.warning):
        say(str(note))
    if imported.whole_report:
        say(f"Each of these is listed in {imported.whole_report}.")
    say(f"Imported {_contents(imported.book)} into {into / book}.")


def _contents(book: Book) -> str:
    counts = {
        "chapter": len(book.chapters),
        "rule": len(book.rules),
        "clause": sum(len(rule.clauses) for rule in book.rules),
        "ruling": sum(entry.kind == "ruling" for entry in book.entries()),
        "table": sum(len(rule.tables) for rule in book.rules),
    }
    return listing((f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items() if n), "and")


@click.command()
@click.argument("source", metavar="BOOK|FOLDER")
@content_option
@click.option("--replace", is_flag=True, help="Update a book that was copied in before.")
def add(source: str, content: Path | None, replace: bool) -> None:
    """Copy in a bundled book, or another club's, to extend.

    Keep your own changes in a book that extends it, and they will outlast every update.
    """
    from rulebinder.pipeline.adding import UpdateRefused, add_book

    try:
        with progress() as stage:
            stage("Copying and checking")
            added = add_book(source, find_content(content), replace=replace)
    except UpdateRefused as error:
        report(error.problems)
        raise Failure(
            "nothing was changed, since the rules would not build with that book",
            "mend the problems above, and add it again",
        ) from None
    name = added.folder.name.lower()
    if added.unchanged:
        say(f"{added.folder} is up to date.")
    elif added.kept:
        say(f"Updated {added.folder}. The copy that you had is now in {added.kept}.")
    else:
        say(f"Copied {name} to {added.folder}.")
        say("Leave its files as they are, and put your changes in a book of your own,")
        say(f"with this line in its book.yml:\n\n  extends: {name}")
    if added.comparison and added.loaded:
        _say_changes(name, added.comparison, added.loaded)
    report(added.problems)


def _say_changes(name: str, comparison: "Comparison", loaded: "Loaded") -> None:
    changes = [each for each in comparison.differences if each.record.ref.book == name]
    if not changes:
        say("No rule has changed.")
    for each in changes[:_MOST_LISTED]:
        title = (comparison.after if each.after else comparison.before).title_of(each.record)
        verdicts = ", ".join("other odds" if verdict == "odds" else verdict for verdict in each.verdicts)
        say(f"  {each.record.ref.id} ({title}): {verdicts}")
    if rest := changes[_MOST_LISTED:]:
        say(f"  and {len(rest)} more")
    if name in comparison.changed_notices:
        say("Its notices have changed.")
    for book in loaded.compendium.books:
        if name in (each.id for each in loaded.compendium.layers.under(book)):
            count = sum(each.record.ref.book == book.id for each in comparison.differences)
            entries = "1 entry" if count == 1 else f"{count} entries"
            say(f"{book.id} keeps its own changes, and takes this update in {entries}.")

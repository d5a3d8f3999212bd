"""`rulebinder new`."""

from pathlib import Path

import click

from rulebinder.cli.shared import FOLDER, say


@click.command("new")
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option(
    "--with", "books", metavar="BOOK", multiple=True, help="Copy in a bundled book. May be repeated."
)
def command(folder: Path, books: tuple[str, ...]) -> None:
    """Start a compendium in DIR, with an example to edit and a workflow to publish it."""
    from rulebinder.starter import start_compendium

    start_compendium(folder, books)
    say(f"Started a compendium in {folder}. To see it:\n")
    say(f'  cd "{folder}"' if " " in str(folder) else f"  cd {folder}")
    say("  rulebinder serve\n")
    say("Then edit house-rules/on-the-move.yml, or bring in a document of your own:\n")
    say("  rulebinder import my-rules.docx --into . --book my-rules")

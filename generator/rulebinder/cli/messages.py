"""`rulebinder messages`: lay out every word of ours for a compendium to reword or translate."""

from pathlib import Path

import click

from rulebinder.cli.shared import Failure, checked_language, content_option, find_content, say


@click.command("messages")
@click.argument("language", callback=checked_language)
@content_option
def command(language: str, content: Path | None) -> None:
    """Start a file that rewords the menus and notices, or puts them into a new LANGUAGE.

    \b
      rulebinder messages nl
    """
    from rulebinder.starter import message_file

    path = find_content(content) / "messages" / f"{language}.yml"
    if (path.parent / "book.yml").exists():
        raise Failure(f"{path.parent} is a book, so it cannot hold messages", "rename the book")
    if path.exists():
        raise Failure(f"{path} is already there", "edit it, or move it away to start again")
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(message_file(language).encode())
    say(f"Wrote {path}. Fill in the lines that you want, and leave the rest blank.")

"""`rulebinder generate`."""

from pathlib import Path

import click

from rulebinder.cli.shared import FOLDER, content_argument, find_content, progress, report, say


@click.command("generate")
@content_argument
@click.option("--out", type=FOLDER, metavar="DIR", required=True, help="Where to put it.")
def command(content: Path | None, out: Path) -> None:
    """Write a plain project for MkDocs or Zensical to build."""
    from rulebinder.pipeline import generate

    with progress() as stage:
        warnings = generate(find_content(content), out, progress=stage)
    report(warnings)
    say(f"Wrote {out / 'mkdocs.yml'} and all that it needs")

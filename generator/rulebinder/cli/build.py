"""`rulebinder build`."""

from pathlib import Path

import click

from rulebinder.cli.shared import FOLDER, checked_url, content_argument, find_content, progress, report, say


@click.command("build")
@content_argument
@click.option("--out", type=FOLDER, metavar="DIR", default="site", show_default=True, help="Where to put it.")
@click.option("--url", metavar="URL", callback=checked_url, help="Its address, instead of the compendium's.")
@click.option("--no-print", is_flag=True, help="Leave out the PDFs, the links to them, and link pictures.")
def command(content: Path | None, out: Path, url: str | None, no_print: bool) -> None:
    """Build the site, ready to publish."""
    from rulebinder.pipeline import build

    with progress() as stage:
        warnings = build(find_content(content), out, url=url, with_print=not no_print, progress=stage)
    report(warnings)
    say(f"Built the site in {out}")

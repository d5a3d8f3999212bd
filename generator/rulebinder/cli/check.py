"""`rulebinder check`."""

from pathlib import Path

import click

from rulebinder.cli.shared import content_argument, find_content, progress, report, say


@click.command("check")
@content_argument
def command(content: Path | None) -> None:
    """Report every problem in the content, and write nothing."""
    from rulebinder.pipeline import check

    with progress() as stage:
        warnings = check(find_content(content), progress=stage)
    report(warnings)
    say("Nothing stops a build, but see the warnings above." if warnings else "No problems.")

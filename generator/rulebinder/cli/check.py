"""`rulebinder check`."""

from pathlib import Path

import click

from rulebinder.cli.shared import content_argument, find_content, progress, report, say


@click.command("check")
@content_argument
def command(content: Path | None) -> None:
    """Report every problem in the content, and write nothing."""
    from rulebinder.cli.translation_progress import progress_lines
    from rulebinder.pipeline import checked

    with progress() as stage:
        loaded = checked(find_content(content), stage)
    report(loaded.warnings)
    for line in progress_lines(loaded.compendium):
        say(line)
    say("Nothing stops a build, but see the warnings above." if loaded.warnings else "No problems.")

"""`rulebinder serve`."""

from contextlib import suppress
from pathlib import Path

import click

from rulebinder.cli.shared import content_argument, find_content, progress, report, say
from rulebinder.model import Problem


@click.command("serve")
@content_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", default=8000, show_default=True, help="The port."
)
def command(content: Path | None, port: int) -> None:
    """Show the site on this computer, and reload it on every save."""
    from rulebinder.pipeline.serving import Server

    with Server(find_content(content), port, _loaded) as server, suppress(KeyboardInterrupt):
        with progress() as stage:
            stage("Reading the rules")
            server.site.refresh()
        say(f"Serving on {server.url} (Ctrl-C stops it)")
        server.serve_forever()


def _loaded(problems: tuple[Problem, ...]) -> None:
    report(problems)
    say("Up to date." if all(problem.warning for problem in problems) else "Waiting for that to be mended.")

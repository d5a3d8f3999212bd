"""`rulebinder edition`."""

from pathlib import Path

import click

from rulebinder.cli.shared import content_option, find_content, progress, report, say


@click.command("edition")
@click.argument("name")
@content_option
def command(name: str, content: Path | None) -> None:
    """Record the rules as they stand.

    NAME is such as 2026, 1.0 or spring-2027. From then on no id can vanish, the site says what has changed,
    and a citation can be pinned to this wording.
    """
    from rulebinder.editions import record_edition
    from rulebinder.pipeline import load

    folder = find_content(content)
    with progress() as stage:
        stage("Reading the rules")
        loaded = load(folder)
        stage("Recording the edition")
        path = record_edition(folder, name, loaded.history)
    report(loaded.warnings)
    say(f"Recorded edition {name} in {path}. Keep that file with the rules, and do not edit it.")
    if loaded.history.names:
        last = loaded.history.names[-1]
        comparison = loaded.history.since(last)
        count = len(comparison.differences)
        say(f"{count or 'No'} {'entry has' if count <= 1 else 'entries have'} changed since edition {last}.")
        for book in comparison.changed_notices:
            say(f"The notices of {book} have changed.")

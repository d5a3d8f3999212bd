"""What the commands have in common: finding the content, and talking to the person who ran them."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import click

from rulebinder.model import Problem

FOLDER = click.Path(path_type=Path, readable=False)

content_argument = click.argument("content", type=FOLDER, required=False)
content_option = click.option(
    "--content", type=FOLDER, metavar="DIR", help="The compendium. [default: ./content, else this folder]"
)

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Failure(click.ClickException):
    """Ends the command with a cause, a hint and status 1."""

    def __init__(self, cause: str, hint: str | None = None) -> None:
        super().__init__("\n  ".join([cause, *(hint or "").splitlines()]))

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(f"{click.style('error:', fg='red', bold=True)} {_as_text(self.message)}", err=True)


def find_content(given: Path | None) -> Path:
    """The folder that was named; else `./content`; else this folder, if it holds a compendium."""
    from rulebinder.reader import is_compendium

    if given is not None:
        return given.parent if given.is_file() and given.stem.lower() == "compendium" else given
    for folder in (Path("content"), Path()):
        if is_compendium(folder):
            return folder
    hint = "go to the folder that holds compendium.yml, name it, or start one with `rulebinder new`"
    raise Failure("there is no compendium.yml in ./content or in this folder", hint)


def checked_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    """A callback for `--url`."""
    from rulebinder.reader import site_address

    if url and not site_address(url):
        raise Failure(f'--url "{url}" is not a site\'s address', "write it as https://example.org/rules/")
    return site_address(url) if url else None


def say(text: str) -> None:
    click.echo(_as_text(text))


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        first, _, hint = _as_text(str(problem)).partition("\n")
        click.secho(first, fg="yellow" if problem.warning else "red", err=True)
        if hint:
            click.echo(hint, err=True)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Give a function that says what is being done now, beside a spinner. Silent unless on a terminal."""
    if not sys.stderr.isatty():
        yield lambda _stage: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("") as status:
        yield lambda stage: status.update(Text(_as_text(stage)))


def _as_text(words: str) -> str:
    """Somebody's words, unable to command the terminal."""
    return _CONTROLS.sub("\ufffd", words)

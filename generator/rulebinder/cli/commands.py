"""The `rulebinder` command, which hands over to one module for each of its own."""

import atexit
import gc
import io
import signal
import sys
from importlib import import_module

import click

from rulebinder import __version__
from rulebinder.cli.shared import Failure, report
from rulebinder.model import ContentError, OutputError

_MODULES = {
    "new": "new",
    "import": "import_files",
    "add": "add",
    "serve": "serve",
    "check": "check",
    "build": "build",
    "generate": "generate",
    "print": "print",
    "odds": "odds",
    "edition": "edition",
    "translate": "translate",
    "messages": "messages",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = import_module(f"rulebinder.cli.{_MODULES[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except ContentError as error:
            report(error.problems)
            faults = sum(not problem.warning for problem in error.problems)
            raise Failure(f"{faults} {'problem' if faults == 1 else 'problems'} to mend") from None
        except OutputError as error:
            raise Failure(error.cause, error.hint) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise Failure(
                ": ".join(map(str, filter(None, (error.filename, error.strerror or error))))
            ) from None


@click.group("rulebinder", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rulebinder")
def rulebinder() -> None:
    """Turn tabletop rules in YAML into a reference site, exact odds and printable sheets."""


def main() -> None:
    if sys.argv[1:2] == ["build"]:  # It needs what it makes until it ends, so collecting is in vain.
        gc.disable()
        atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # As an exception, a request to stop ends child processes and clears away half-made files.
    for stop in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(stop) == signal.SIG_DFL:
            signal.signal(stop, lambda number, _frame: sys.exit(128 + number))
    rulebinder()

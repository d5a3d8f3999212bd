"""The `rulebinder` command, which gathers the others. Each imports its machinery only when it is run."""

import atexit
import gc
import io
import signal
import sys

import click

from rulebinder import __version__
from rulebinder.cli.languages import messages, translate
from rulebinder.cli.new_books import add, import_files, new
from rulebinder.cli.odds import odds
from rulebinder.cli.print import print_pdf
from rulebinder.cli.publishing import build, check, edition, generate, serve
from rulebinder.cli.shared import Failure, report
from rulebinder.model import ContentError, OutputError


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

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
            cause = error.strerror or str(error)
            raise Failure(f"{error.filename}: {cause}" if error.filename else cause) from None


_IN_ORDER = [
    new,
    import_files,
    add,
    serve,
    check,
    build,
    generate,
    print_pdf,
    odds,
    edition,
    translate,
    messages,
]


@click.group(cls=_Commands, commands=_IN_ORDER, context_settings={"help_option_names": ["-h", "--help"]})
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

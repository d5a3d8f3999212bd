"""Call Typst, in this process or in one of its own.

Typst keeps its last ten runs in memory, at 200 MB for a large book, and threads wait while it clears them.
So a large document has a process, which runs this file and is simply ended. It imports none of Rulebinder.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, Any

TypstCall = tuple[str, list[str], str, str, dict[str, Any]]
"""A root folder, folders of fonts, the main file, a method of Typst's compiler, and its options."""
TypstReply = tuple[Any, tuple[str, str] | None]
"""What Typst gave; or else its error, in short and in full."""


def here(call: TypstCall) -> TypstReply:
    import typst  # Only here, so that naming a PDF does not cost what making one does.

    root, fonts, main, method, options = call
    found = typst.Fonts(include_system_fonts=False, font_paths=fonts)
    try:
        return getattr(typst.Compiler(main, root=root, font_paths=found), method)(**options), None
    except RuntimeError as error:
        return None, (str(error), getattr(error, "diagnostic", ""))


@contextmanager
def apart() -> Iterator[Callable[[TypstCall], TypstReply]]:
    command = [sys.executable, "-P", __file__]  # -P keeps this folder off the import path.
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as process:

        def there(call: TypstCall) -> Any:
            assert process.stdin and process.stdout
            try:
                _send(call, process.stdin)
                return pickle.load(process.stdout)
            except (EOFError, OSError, pickle.UnpicklingError):
                return None, ("Typst stopped, perhaps for lack of memory", "")

        try:
            yield there
        finally:
            process.kill()


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # The site is written on one core, so it goes first.
    while True:  # Until it is killed, or its input ends.
        _send(here(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)

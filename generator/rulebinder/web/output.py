"""One file of the generated project, made only when it is asked for."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Output:
    """`path` is under the project's `docs_dir`. MkDocs makes a page of a `.md` file, and copies any other."""

    path: str
    make: Callable[[], str | bytes]

    def render(self) -> bytes:
        """Made once, however often it is asked for: the service worker's list reads every other file."""
        return self._made

    @cached_property
    def _made(self) -> bytes:
        made = self.make()
        return made.encode() if isinstance(made, str) else made


def json_output(path: str, make: Callable[[], object]) -> Output:
    return Output(path, lambda: json.dumps(make(), ensure_ascii=False, separators=(",", ":")))

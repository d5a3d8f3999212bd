"""One file of the generated project, made only when it is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from rulebinder.messages import Language, current_language, in_language
from rulebinder.odds import compact_json


@dataclass(frozen=True)
class Output:
    """`path` is under the project's `docs_dir`. MkDocs makes a page of a `.md` file, and copies any other."""

    path: str
    make: Callable[[], str | bytes]
    language: Language = field(default_factory=current_language)
    """The one that it is made in."""

    def render(self) -> bytes:
        """Made once, however often it is asked for: the service worker's list reads every other file."""
        return self._made

    @cached_property
    def _made(self) -> bytes:
        with in_language(self.language):
            made = self.make()
        return made.encode() if isinstance(made, str) else made


def json_output(path: str, make: Callable[[], object]) -> Output:
    return Output(path, lambda: compact_json(make()))

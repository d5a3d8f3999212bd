"""One file of the generated project, made only when it is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import yaml

from rulebinder.messages import Language, current_language, in_language
from rulebinder.odds import compact_json
from rulebinder.web.stamps import stamp


@dataclass(frozen=True)
class Output:
    """A file that MkDocs would only copy. `path` is under the project's `docs_dir`."""

    path: str
    make: Callable[[], str | bytes]
    language: Language = field(default_factory=current_language)
    """The one that it is made in."""

    def render(self) -> bytes:
        """Made once, however often it is asked for: the service worker's list reads every other file."""
        return self._made

    @property
    def stamp(self) -> str:
        return stamp(self._made)

    @cached_property
    def _made(self) -> bytes:
        with in_language(self.language):
            made = self.make()
        return made.encode() if isinstance(made, str) else made


@dataclass(frozen=True, kw_only=True)
class FramedPage(Output):
    """A `.md` file, of which MkDocs makes a page. `make` gives its content, and `frame` the parts round that.

    The HTML travels in the front matter, which `site_overrides/main.html` puts in place. As the page's body
    it would be parsed again as Markdown: slowly, and with an author's text taken for markup.
    """

    frame: Callable[[], dict[str, str]]

    def render(self) -> bytes:
        return self.holding(self.content.decode())

    def holding(self, content: str) -> bytes:
        """Its source, with something else in the place of its content."""
        matter = {"stamp": self.stamp, **self._frame, "content": content}
        written = yaml.dump(matter, Dumper=yaml.CSafeDumper, default_style="|", allow_unicode=True)
        return f"---\n{written}---\n".encode()

    @property
    def content(self) -> bytes:
        return self._made

    @cached_property
    def stamp(self) -> str:
        """The page carries it, since the service worker cannot know what MkDocs will make of the source."""
        return stamp(self.content, *map(str.encode, self._frame.values()))

    @cached_property
    def _frame(self) -> dict[str, str]:
        with in_language(self.language):
            return self.frame()


def json_output(path: str, make: Callable[[], object], language: Language | None = None) -> Output:
    return Output(path, lambda: compact_json(make()), language or current_language())

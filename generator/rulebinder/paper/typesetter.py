"""Run Typst in a folder that holds the templates, the pictures and the fonts, and nothing else."""

import json
import marshal
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from rulebinder.messages import current_language, in_language, translations_for
from rulebinder.model import Compendium, Layout
from rulebinder.paper.cache import keep, key_of, recall
from rulebinder.paper.prose import Data
from rulebinder.paper.typst_calls import TypstCall, TypstReply, apart, here
from rulebinder.paper.widths import FONTS

TEMPLATES = Path(__file__).parent / "templates"
LARGE = 300_000
"""In bytes: about 150 rules. A smaller document is not worth starting a process for."""

_LACKING = re.compile(r'^error: .*?the text `"(.+?)"` could not be displayed', re.MULTILINE)


class TypesettingError(Exception):
    """Typst gave up. `lacking` holds the characters that it had no font for, if that was why."""

    def __init__(self, message: str, report: str) -> None:
        super().__init__(message)
        self.lacking = list(dict.fromkeys(map(_unescaped, _LACKING.findall(report))))


def _unescaped(shown: str) -> str:
    return re.sub(r"\\u\{(\w+)\}|\\0", lambda code: chr(int(code[1] or "0", 16)), shown)


class TypstDocument(NamedTuple):
    """All that reaches a PDF or a picture, and so the key to it in the cache."""

    about: Data
    """What every template may read, as `data`."""
    content: Any
    """What a job hands to its templates."""
    pictures: Mapping[str, bytes]
    """By the names that the content gives them."""
    fonts: Mapping[str, bytes]


def about(compendium: Compendium, title: str, layout: Layout, dated: date | None = None) -> Data:
    """What a document says of itself. A PDF must have a date, and the clock's would change its bytes."""
    dated, languages = dated or date(1970, 1, 1), {}
    for code, language in compendium.languages.items():
        with in_language(language):
            languages[code] = {"base": language.base, "messages": translations_for(TEMPLATES)}
    return {
        "title": title,
        "date": {"year": dated.year, "month": dated.month, "day": dated.day},
        "layout": layout,
        "language": current_language().code,
        "languages": languages,
    }


class Pages:
    """What a template sets. Each method raises TypesettingError if Typst fails."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def pdf(self, *, archival: bool = True, tagged: bool = False) -> bytes:
        """Only an `archival` one refuses a missing character.

        That standard's other demands, such as a colour profile for a CMYK photograph, are no reason
        not to print.
        """
        try:
            pdf = self._call("compile", pdf_standards=["a-2b"] if archival else [], pdf_tags=tagged)
        except TypesettingError as error:
            if error.lacking or not (archival and str(error).startswith("PDF/A")):
                raise
            return self.pdf(archival=False, tagged=tagged)
        assert isinstance(pdf, bytes)
        return pdf

    def pngs(self, ppi: float) -> list[bytes]:
        """A picture of each page. A missing character is drawn as a box, so make a `pdf` first."""
        pages = self._call("compile", format="png", ppi=ppi)
        return [pages] if isinstance(pages, bytes) else list(pages or ())

    def ask(self, expression: str) -> Any:
        """What a Typst expression gives in these pages. It is quick just after their `pdf`."""
        return json.loads(self._call("eval", expression=expression))


class Typesetter:
    """Typst, in one document's folder."""

    def __init__(
        self, folder: Path, fonts: list[Path], about: Data, typst: Callable[[TypstCall], TypstReply]
    ) -> None:
        self.about, self._folder, self._kept = about, folder, count()
        self._fonts, self._typst = list(map(str, fonts)), typst
        (folder / "data.json").write_bytes(json.dumps(about).encode())

    def pages(self, template: str, *arguments: object) -> Pages:
        """Of a template's `main`, called with these plain data."""
        given = self.keep(json.dumps(arguments).encode(), "json")
        main = self.keep(f'#import "{template}.typ": main\n#main(..json("{given}"))'.encode(), "typ")
        return Pages(partial(self._call, main))

    def keep(self, data: bytes, suffix: str) -> str:
        """Leave a file for a template to read, and return its name."""
        name = f"kept-{next(self._kept)}.{suffix}"
        (self._folder / name).write_bytes(data)
        return name

    def _call(self, main: str, method: str, **options: object) -> Any:
        result, error = self._typst(
            (str(self._folder), self._fonts, str(self._folder / main), method, options)
        )
        if error:
            raise TypesettingError(*error)
        return result


TypstJob = Callable[[Typesetter, Any], dict[str, bytes]]
"""A plain function of this package, which makes files from a document's content and nothing else."""


def typeset(job: TypstJob, document: TypstDocument, alias: str | None = None) -> dict[str, bytes]:
    """The files that a job makes, by name, from the cache if they were made before.

    They can afterwards be recalled by their `alias` too.
    """
    about, content, pictures, fonts = document
    named = [job.__module__, job.__name__, about, content, dict(pictures), sorted(fonts.items())]
    # Several times quicker than JSON. Versions after 2 would also record which objects are shared.
    given = marshal.dumps(named, 2)
    if (made := recall(key := key_of(given))) is None:
        with open_typesetter(document, large=len(given) > LARGE) as typesetter:
            keep(key, made := job(typesetter, content))
    if alias:
        keep(alias, key)
    return made


def is_font(data: bytes) -> bool:
    """Whether Typst can read this file as a font. It passes over one that it cannot in silence."""
    import typst

    with TemporaryDirectory(prefix="rulebinder-") as folder:
        (Path(folder) / "font.ttf").write_bytes(data)
        return bool(typst.Fonts(False, False, [folder]).fonts())


@contextmanager
def open_typesetter(document: TypstDocument, *, large: bool = False) -> Iterator[Typesetter]:
    about, _, pictures, fonts = document
    with TemporaryDirectory(prefix="rulebinder-") as scratch:
        folder = Path(scratch)
        for template in TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, folder / template.name)
        # A folder for each font, since the order in which one folder is listed differs among machines.
        extra = {f"fonts/{number}/font.ttf": fonts[name] for number, name in enumerate(sorted(fonts))}
        for name, data in {**pictures, **extra}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        with apart() if large else nullcontext(here) as typst:
            yield Typesetter(folder, [FONTS, *((folder / name).parent for name in extra)], about, typst)

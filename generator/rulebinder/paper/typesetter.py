"""Run Typst in a folder that holds the templates, the pictures and the fonts, and nothing else."""

import json
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from importlib.metadata import version
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from rulebinder.paper.cache import keep, key_of, recall
from rulebinder.paper.prose import Data
from rulebinder.paper.widths import FONTS

if TYPE_CHECKING:
    from typst import Compiler

TEMPLATES = Path(__file__).parent / "templates"
LIBRARIES = ("typst", "fontpkg-source-sans-3", "pypdf", "segno")
EMPTY_RUNS = 4

_LACKING = re.compile(r'^error: .*?the text `"(.+?)"` could not be displayed', re.MULTILINE)


class TypesettingError(Exception):
    """Typst gave up. `lacking` holds the characters that it had no font for, if that was why."""

    def __init__(self, message: str, report: str) -> None:
        super().__init__(message)
        self.lacking = list(dict.fromkeys(map(_unescaped, _LACKING.findall(report))))


def _unescaped(shown: str) -> str:
    return re.sub(r"\\u\{(\w+)\}|\\0", lambda code: chr(int(code[1] or "0", 16)), shown)


class Typesetter:
    """Typst with one document's data. Each of its runs raises TypesettingError if it fails."""

    def __init__(self, folder: Path, fonts: list[Path], document: Data) -> None:
        import typst  # Only here, so that naming a PDF does not cost what making one does.

        self.document, self._folder, self._kept = document, folder, count()
        self._compiler = partial(
            typst.Compiler,
            root=folder,
            font_paths=typst.Fonts(include_system_fonts=False, font_paths=fonts),
            sys_inputs={"document": json.dumps(document, ensure_ascii=False)},
        )

    def run(self, template: str, *arguments: str, archival: bool = True, tagged: bool = False) -> bytes:
        """The PDF that a template's `main` makes.

        Only an `archival` one refuses a missing character. That standard's other demands, such as a
        colour profile for a CMYK photograph, are no reason not to print.
        """
        try:
            with self._calling(template, arguments) as compiler:
                pdf = compiler.compile(pdf_standards=["a-2b"] if archival else [], pdf_tags=tagged)
        except TypesettingError as error:
            if error.lacking or not (archival and str(error).startswith("PDF/A")):
                raise
            return self.run(template, *arguments, archival=False, tagged=tagged)
        assert isinstance(pdf, bytes)
        return pdf

    def pngs(self, template: str, *arguments: str, ppi: float) -> list[bytes]:
        """A picture of each page. A missing character is drawn as a box, so `run` the same text first."""
        with self._calling(template, arguments) as compiler:
            pages = compiler.compile(format="png", ppi=ppi)
        return [pages] if isinstance(pages, bytes) else list(pages or ())

    def ask(self, expression: str, template: str, *arguments: str) -> Any:
        """What a Typst expression gives in a template's pages. It is quick just after their `run`."""
        with self._calling(template, arguments) as compiler:
            return json.loads(compiler.eval(expression))

    def keep(self, data: bytes, suffix: str) -> str:
        """Leave a file for a later run to read, and return its name."""
        name = f"kept-{next(self._kept)}.{suffix}"
        (self._folder / name).write_bytes(data)
        return name

    def keep_json(self, value: object) -> str:
        return self.keep(json.dumps(value).encode(), "json")

    def forget(self) -> None:
        """Typst keeps its last ten runs in memory, at 250 MB for a large book. Empty runs push them out."""
        compiler = self._compiler()
        for _ in range(EMPTY_RUNS):
            compiler.compile(b"")

    @contextmanager
    def _calling(self, template: str, arguments: Sequence[str]) -> Iterator["Compiler"]:
        main = self._folder / "main.typ"
        call = f"main({', '.join(map(json.dumps, arguments))})"
        main.write_bytes(f'#import "{template}.typ": main\n#{call}\n'.encode())
        try:
            yield self._compiler(str(main))
        except RuntimeError as error:
            raise TypesettingError(str(error), getattr(error, "diagnostic", "")) from error


Job = Callable[[Typesetter], dict[str, bytes]]


def typeset(
    job: Job, document: Data, pictures: Mapping[str, bytes], fonts: Mapping[str, bytes]
) -> dict[str, bytes]:
    """The files that a job makes, by name, from the cache if they were made before.

    A job is a plain function of this package, which learns all that it needs from `typesetter.document`.
    """
    named = [job.__module__, job.__name__, document, list(pictures), sorted(fonts)]
    key = key_of(
        (_code(), json.dumps(named).encode(), *pictures.values(), *map(fonts.__getitem__, sorted(fonts)))
    )
    if (made := recall(key)) is None:
        with open_typesetter(document, pictures, fonts) as typesetter:
            keep(key, made := job(typesetter))
    return made


@cache
def _code() -> bytes:
    """Stands for all that turns a document into files: this package, its templates and its libraries."""
    sources = sorted([*TEMPLATES.parent.rglob("*.py"), *TEMPLATES.glob("*.typ")])
    return key_of([*map(Path.read_bytes, sources), *(version(each).encode() for each in LIBRARIES)]).encode()


def is_font(data: bytes) -> bool:
    """Whether Typst can read this file as a font. It passes over one that it cannot in silence."""
    import typst

    with TemporaryDirectory(prefix="rulebinder-") as folder:
        (Path(folder) / "font.ttf").write_bytes(data)
        return bool(typst.Fonts(False, False, [folder]).fonts())


@contextmanager
def open_typesetter(
    document: Data, pictures: Mapping[str, bytes], fonts: Mapping[str, bytes]
) -> Iterator[Typesetter]:
    """`pictures` are by the names that the document gives them."""
    with TemporaryDirectory(prefix="rulebinder-") as scratch:
        folder = Path(scratch)
        for template in TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, folder / template.name)
        # A folder for each font, since the order in which one folder is listed differs among machines.
        extra = {f"fonts/{number}/font.ttf": fonts[name] for number, name in enumerate(sorted(fonts))}
        for name, data in {**pictures, **extra}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        typesetter = Typesetter(folder, [FONTS, *((folder / name).parent for name in extra)], document)
        yield typesetter
        typesetter.forget()

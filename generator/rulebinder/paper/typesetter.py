"""Run Typst in a folder that holds the templates, the pictures and the fonts, and nothing else."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.resources import files
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from rulebinder.paper.prose import Data

if TYPE_CHECKING:
    from typst import Compiler

TEMPLATES = Path(__file__).parent / "templates"
FONT_PACKAGE = "fontpkg_source_sans_3"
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

        self._folder, self._kept = folder, count()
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
        sans = Path(str(files(FONT_PACKAGE)))
        typesetter = Typesetter(folder, [sans, *((folder / name).parent for name in extra)], document)
        yield typesetter
        typesetter.forget()

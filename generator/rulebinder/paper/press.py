"""Run Typst in a folder that holds the templates, the pictures and the fonts, and nothing else."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from rulebinder.paper.prose import Record

if TYPE_CHECKING:
    from typst import Compiler

TEMPLATES = Path(__file__).parent / "templates"
FONT_PACKAGE = "fontpkg_source_sans_3"
EMPTY_RUNS = 3
"""Typst keeps its last ten runs in memory, at 250 MB for a large book. Empty runs push them out sooner."""

_LACKING = re.compile(r'^error: .*?the text `"(.+?)"` could not be displayed', re.MULTILINE)


class PressError(Exception):
    """Typst gave up. `lacking` holds the characters that it had no font for, if that was why."""

    def __init__(self, message: str, report: str) -> None:
        super().__init__(message)
        self.lacking = list(dict.fromkeys(map(_unescaped, _LACKING.findall(report))))


def _unescaped(shown: str) -> str:
    return re.sub(r"\\u\{(\w+)\}|\\0", lambda code: chr(int(code[1] or "0", 16)), shown)


class Press:
    """Typst with one document's data. Each of its runs raises PressError if it fails."""

    def __init__(self, folder: Path, fonts: list[Path], document: Record) -> None:
        import typst  # Only here, so that naming a PDF does not cost what making one does.

        self._folder = folder
        self._compiler = partial(
            typst.Compiler,
            root=folder,
            font_paths=typst.Fonts(include_system_fonts=False, font_paths=fonts),
            sys_inputs={"document": json.dumps(document, ensure_ascii=False)},
        )

    def run(self, template: str, *arguments: str | int, archival: bool = True, tagged: bool = False) -> bytes:
        """The PDF that a template's `main` makes.

        Only an `archival` one refuses a missing character. That standard's other demands, such as a
        colour profile for a CMYK photograph, are no reason not to print.
        """
        try:
            with self._calling(template, "main", arguments) as compiler:
                pdf = compiler.compile(pdf_standards=["a-2b"] if archival else [], pdf_tags=tagged)
        except PressError as error:
            if error.lacking or not (archival and str(error).startswith("PDF/A")):
                raise
            return self.run(template, *arguments, archival=False, tagged=tagged)
        assert isinstance(pdf, bytes)
        return pdf

    def ask(self, template: str, function: str) -> bytes:
        """The JSON of what a template's function labels as its answer."""
        with self._calling(template, function, ()) as compiler:
            return compiler.query("<answer>", field="value", one=True).encode()

    def keep(self, name: str, data: bytes) -> None:
        """Leave a file for a later run to read."""
        (self._folder / name).write_bytes(data)

    @contextmanager
    def _calling(self, template: str, function: str, arguments: Sequence[str | int]) -> Iterator["Compiler"]:
        call = f"{function}({', '.join(map(json.dumps, arguments))})"
        self.keep("main.typ", f'#import "{template}.typ": {function}\n#{call}\n'.encode())
        compiler = self._compiler(str(self._folder / "main.typ"))
        try:
            yield compiler
        except RuntimeError as error:
            raise PressError(str(error), getattr(error, "diagnostic", "")) from error
        for _ in range(EMPTY_RUNS):
            compiler.compile(b"")


def count_pages(pdf: bytes) -> int:
    """Of a PDF that Typst made, whose pages are in one flat list."""
    counted = re.search(rb"/Type\s*/Pages\s*/Count (\d+)", pdf)
    assert counted
    return int(counted[1])


@contextmanager
def open_press(
    document: Record, pictures: Mapping[str, bytes], fonts: Mapping[str, bytes]
) -> Iterator[Press]:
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
        yield Press(folder, [sans, *((folder / name).parent for name in extra)], document)

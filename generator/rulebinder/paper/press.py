"""Run Typst in a folder that holds the templates, the pictures and the fonts, and nothing else."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.paper.prose import Record

TEMPLATES = Path(__file__).parent / "templates"
FONT_PACKAGE = "fontpkg_source_sans_3"


class PressError(Exception):
    """Typst gave up. `report` holds every one of its messages."""

    def __init__(self, message: str, report: str) -> None:
        super().__init__(message)
        self.report = report


class Press:
    """Typst with one document's data. Its cache lets a second paper reuse the first's line breaks."""

    def __init__(self, folder: Path, fonts: list[Path], document: Record) -> None:
        import typst  # Only here, so that naming a PDF does not cost what making one does.

        self._folder = folder
        self._compiler = typst.Compiler(
            root=folder,
            font_paths=typst.Fonts(include_system_fonts=False, font_paths=fonts),
            sys_inputs={"document": json.dumps(document, ensure_ascii=False)},
        )

    def run(self, template: str, *arguments: str | int, archival: bool = True, tagged: bool = False) -> bytes:
        """Call a template's `main`. Only an `archival` PDF refuses a character that no font has."""
        import typst

        main = self._folder / "main.typ"
        call = ", ".join(map(json.dumps, arguments))
        main.write_text(f'#import "{template}.typ": main\n#main({call})\n', encoding="utf-8")
        try:
            pdf = self._compiler.compile(main, pdf_standards=["a-2b"] if archival else [], pdf_tags=tagged)
        except typst.TypstError as error:
            raise PressError(error.message, error.diagnostic) from error
        assert isinstance(pdf, bytes)
        return pdf

    def keep(self, name: str, pdf: bytes) -> int:
        """Leave a PDF for another template to read, and count its pages."""
        (self._folder / name).write_bytes(pdf)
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

"""Gathers the pictures and PDFs that go into the book's folder."""

import base64
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from rulebinder.importer.document import Document, Weight
from rulebinder.importer.outline.ids import Ids, id_for
from rulebinder.importer.writing.targets import Addresses
from rulebinder.reader import Folder, Pictures


class Attachments:
    """`files` fills as they are met, by their names in the book's folder."""

    def __init__(self, site_files: dict[Path, list[Path]], scratch: Path) -> None:
        self.files: dict[str, bytes] = {}
        self._sites = {site: Addresses((path, path) for path in own) for site, own in site_files.items()}
        self._scratch = scratch
        self._names: dict[str, str] = {}
        self._ids = Ids()

    def picture(self, document: Document, source: str, line: int) -> str | None:
        """The reader judges it, as it will again: it must be inside the folder, and safe to show."""
        folder, written = self._located(document, source)
        held = document.pictures.get(source)
        if source.startswith("data:"):
            written, held = "picture", b""
            with suppress(ValueError):
                held = base64.b64decode(unquote(source.partition(",")[2]))
        if held is not None:
            folder, written = self._scratch, id_for(written.partition(".")[0])
            (folder / written).write_bytes(held)
        pictures = Pictures(door := Folder(folder))
        key = pictures.add(folder, written, document.place(line))
        for problem in door.problems:
            hint = "put it, as a PNG or JPEG, in the book's folder and write ![description](its-name.png)"
            document.warn(line, f"a picture could not be placed: {problem.cause}", hint, Weight.LOST)
        return self._kept(key, Path(written).stem, pictures.found[key]) if key else None

    def pdf(self, document: Document, source: str, line: int) -> str | None:
        folder, written = self._located(document, source)
        found = Pictures(Folder(folder))
        key = found.add_document(folder, written, document.place(line))
        return self._kept(f"{folder}/{key}", Path(written).stem, found.documents[key]) if key else None

    def _located(self, document: Document, source: str) -> tuple[Path, str]:
        """The folder that may be read, and the path below it."""
        written = unquote(source.partition("#")[0].partition("?")[0])
        if not document.folder:
            return document.path.parent, written
        found = self._sites[document.folder].find(written, document) if "data:" not in source[:5] else None
        return document.folder, found.relative_to(document.folder).as_posix() if found else written

    def _kept(self, key: str, stem: str, data: bytes) -> str:
        if key not in self._names:
            self._names[key] = f"{self._ids.new(stem, otherwise='file')}{Path(key).suffix}"
            self.files[self._names[key]] = data
        return self._names[key]

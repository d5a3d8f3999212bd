"""Opens a game system or a catalogue, zipped or not."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from rulebinder.importer.document import Document
from rulebinder.importer.formats.archives import DAMAGE, unpacked
from rulebinder.importer.formats.files import bytes_of

SUFFIXES = (".gst", ".cat", ".gstz", ".catz")
MAX_MB = 50
MAX_DEPTH = 100

_HINT = "open it in BattleScribe's data editor and save it again, or fetch a fresh copy"
# Version 1's names, in those of version 2.
_RENAMED = {"entry": "selectionEntry", "entryGroup": "selectionEntryGroup"}


@dataclass(eq=False, frozen=True, slots=True)
class DataFile:
    document: Document
    root: Element
    lines: dict[str, int]
    """Where each id is first given."""

    @property
    def name(self) -> str:
        return self.root.get("name", "").strip() or self.document.path.stem

    def line_of(self, element: Element) -> int:
        return self.lines.get(element.get("id", ""), 1)


def read_data_file(path: Path) -> DataFile:
    """Raises `ContentError` for one that is damaged or too large, or that declares entities."""
    document = Document(path)
    data = bytes_of(document, MAX_MB)
    try:
        if data.startswith(b"PK"):
            parts = unpacked(data, document, limit_mb=MAX_MB)
            (data,) = (part for name, part in parts.items() if _is_data(name))
        root = fromstring(data, forbid_dtd=True)
    except DefusedXmlException as error:
        raise document.refusal("this file declares entities, which BattleScribe never does", _HINT) from error
    except ParseError as error:
        cause = f"this is not a BattleScribe file that can be read: {str(error).partition(':')[0]}"
        raise document.refusal(cause, _HINT, error.position[0]) from error
    except (*DAMAGE, LookupError, ValueError) as error:
        raise document.refusal("this is not a BattleScribe file that can be read", _HINT) from error
    level = [root]
    for _ in range(MAX_DEPTH):
        for element in level:
            name = element.tag.rpartition("}")[2]
            element.tag = _RENAMED.get(name, name)
        level = [child for element in level for child in element]
    if level:
        raise document.refusal(f"this is nested more than {MAX_DEPTH} deep", _HINT)
    if root.tag not in ("gameSystem", "catalogue"):
        hint = "give a game system (.gst) and its catalogues (.cat)"
        raise document.refusal("this is neither a BattleScribe game system nor a catalogue", hint)
    lines: dict[str, int] = {}
    for number, line in enumerate(data.split(b"\n"), 1):
        for found in re.findall(rb' id="([^"]*)"', line):
            lines.setdefault(found.decode(errors="replace"), number)
    return DataFile(document, root, lines)


def _is_data(name: str) -> bool:
    return not name.startswith("__MACOSX") and name.lower().endswith((*SUFFIXES[:2], ".xml"))

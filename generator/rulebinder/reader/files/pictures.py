"""Pictures: found inside the compendium, known by their bytes, and unable to run or fetch anything."""

import re
from hashlib import sha256
from pathlib import Path
from xml.parsers import expat

from rulebinder.hints import quoted
from rulebinder.model import Place, slug
from rulebinder.reader.files.folder import Folder

MAX_BYTES = 30_000_000

_SIGNATURES = {
    "png": rb"\x89PNG\r\n",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"(?s)RIFF....WEBP",
}
_SVG = "http://www.w3.org/2000/svg"
_LIVE_NAMESPACES = ("http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML")
_STILL_ELEMENT = re.compile(
    "svg|g|defs|symbol|use|title|desc|metadata|style|switch|image|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|marker|mask|clipPath|pattern|linearGradient|radialGradient|stop|filter|fe[A-Z][A-Za-z]+"
)
_INSIDE = r"#|data:image/(png|jpeg|gif|webp)[;,]"
_FETCHES = re.compile(rf"""(?i)@import|image-set|src\(|url\((?![\s'"]*(?:{_INSIDE}))""")


class Pictures:
    """The pictures and PDFs that one reading has met, by the path that the model knows them by."""

    def __init__(self, folder: Folder) -> None:
        self.found: dict[str, bytes] = {}
        self.documents: dict[str, bytes] = {}
        self._folder, self._problems = folder, folder.problems
        self._keys: dict[Path, str | None] = {}

    def add(self, base: Path, written: str, place: Place) -> str | None:
        """Take in the picture at `written`, below `base`. None once the reason has been reported."""
        path = self._folder.find(base, written)
        if path is None:
            hint = self._problems.did_you_mean(written, (each.name for each in self._folder.listing(base)))
            cause = f"there is no picture {quoted(written)} inside {self._folder.name_of(base)}"
            self._problems.add(place, cause, hint or "copy the picture into that folder")
            return None
        if path not in self._keys:
            self._keys[path] = self._read(path, place)
        return self._keys[path]

    def add_document(self, base: Path, written: str, place: Place) -> str | None:
        """The same for a PDF, which keeps its name so that links to it last. A fault is only a warning."""
        path = self._folder.find(base, written)
        if path and path not in self._keys:
            data = self._folder.read(path, MAX_BYTES, place) or b""
            steps = path.relative_to(self._folder.root).with_suffix("").parts
            key = "/".join(slug(step) or "document" for step in steps)
            key += f"-{sha256(data).hexdigest()[:10]}.pdf" if f"{key}.pdf" in self.documents else ".pdf"
            self._keys[path] = key if b"%PDF-" in data[:1024] else None
            if self._keys[path]:
                self.documents[key] = data
        if path and self._keys[path]:
            return self._keys[path]
        hint = self._problems.did_you_mean(written, (each.name for each in self._folder.listing(base)))
        cause = f"{self._folder.name_of(base)} holds no PDF {quoted(written)}, so the link is shown as typed"
        self._problems.add(place, cause, (not path and hint) or "put the PDF in that folder", warning=True)
        return None

    def _read(self, path: Path, place: Place) -> str | None:
        data = self._folder.read(path, MAX_BYTES, place)
        if data is None:
            return None
        suffix = next((suffix for suffix, start in _SIGNATURES.items() if re.match(start, data)), "svg")
        if suffix == "svg" and (fault := _svg_fault(data)):
            cause = fault if path.suffix.lower() == ".svg" else "it is not a PNG, JPEG, GIF, WebP or SVG file"
            self._problems.add(place, f"{quoted(path.name)} cannot be used: {cause}", "save it as a PNG")
            return None
        key = f"{slug(path.stem) or 'picture'}-{sha256(data).hexdigest()[:10]}.{suffix}"
        self.found[key] = data
        return key


class _Unsafe(Exception):
    pass


def _svg_fault(data: bytes) -> str | None:
    """Why an SVG may not be published. Opened by itself, one can do all that a web page can."""
    names: list[str] = []
    styles: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        names.append(name)
        _check_element(name, attributes)
        styles.extend(attributes.values())

    def refuse(*_: object) -> None:
        raise _Unsafe("it declares entities, attributes or a style sheet of its own")

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    parser.ProcessingInstructionHandler = lambda target, _: refuse() if target == "xml-stylesheet" else None
    parser.CharacterDataHandler = styles.append
    try:
        parser.Parse(data, True)
    except _Unsafe as unsafe:
        return str(unsafe)
    except (expat.ExpatError, ValueError, LookupError) as error:
        return f"it is not well-formed ({error})"
    if names[0] != f"{_SVG} svg":
        return "it is not an SVG picture"
    # A CSS escape can spell "url" in ways that no pattern would catch.
    css = "".join(styles)
    hidden = re.search(r"\\[0-9a-fA-F]{1,6}\s?[\w\\]*\(|@[\w]*\\|\w\\\w*\(|\\\w+\(", css)
    return "it refers to another file or address" if hidden or _FETCHES.search(css) else None


def _check_element(name: str, attributes: dict[str, str]) -> None:
    namespace, _, tag = name.rpartition(" ")
    if namespace in _LIVE_NAMESPACES or (namespace in (_SVG, "") and not _STILL_ELEMENT.fullmatch(tag)):
        raise _Unsafe(f"it holds a <{tag}> element, and only shapes and text are allowed")
    for attribute, value in attributes.items():
        local = attribute.rpartition(" ")[2].lower()
        if local.startswith("on") and " " not in attribute:
            raise _Unsafe(f"it holds script ({local})")
        if local in ("href", "src", "base") and not re.match(_INSIDE, value):
            raise _Unsafe("it refers to another file or address")

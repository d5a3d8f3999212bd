"""Respells what mammoth would misread in a Word file's XML, and takes out the text that is hidden."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rulebinder.importer.document import Document, Weight
from rulebinder.importer.formats.word.styles import Styles, W, is_on

_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_DELETED = (f"{W}del", f"{W}moveFrom")
_WRAPPERS = (f"{W}fldSimple", f"{W}customXml", f"{W}dir", f"{W}bdo")
_REFERENCE = re.compile(r'\s*(?:REF|HYPERLINK \\l) "?([^\s"]+)')
_EFFECTS = frozenset(f"{W}{name}" for name in ("vanish", "strike", "dstrike", "vertAlign"))


def read_runs(root: Element, styles: Styles, document: Document) -> None:
    """Mend the XML in place, and give the document each paragraph's words as its source."""
    for paragraph in list(_shown(root, f"{W}p", nested=True)):
        line = len(document.source) + 1
        shown, hidden = [], []
        before = None
        for run in list(_shown(paragraph, f"{W}r", nested=False)):
            effects = styles.of_run(run, paragraph, _EFFECTS)
            text = "".join(part.text or "" if part.tag == f"{W}t" else _gap(part) for part in run)
            if is_on(effects.get(f"{W}vanish")):
                hidden.append(text)
                run[:] = [part for part in run if part.tag in (f"{W}fldChar", f"{W}instrText")]
                continue
            look = _respelt(run, effects)
            shown.append(text if look == before else f" {text}")
            before = look
        document.set_aside(line, "hidden text", ["".join(hidden)], Weight.HIDDEN)
        if "".join(shown).strip():
            document.source.append((line, "".join(shown)))
    for wrapper in [element for tag in _WRAPPERS for element in root.iter(tag)]:
        target = _REFERENCE.match(wrapper.get(f"{W}instr", ""))
        wrapper.tag = f"{W}hyperlink" if target else f"{W}smartTag"
        wrapper.attrib = {f"{W}anchor": target[1]} if target else {}
        wrapper[:] = [child for child in wrapper if not child.tag.endswith(("Pr", "fldData"))]


def _shown(parent: Element, tag: str, *, nested: bool) -> Iterator[Element]:
    """Such elements as are left once changes are accepted. A text box is read once, from its fallback."""
    for child in parent:
        if child.tag == tag:
            yield child
        if child.tag in _DELETED or child.tag.endswith("Pr") or (child.tag == tag and not nested):
            continue
        is_twin = child.tag == f"{_COMPATIBILITY}Choice" and parent[-1].tag == f"{_COMPATIBILITY}Fallback"
        is_deleted_row = child.tag == f"{W}tr" and child.find(f"{W}trPr/{W}del") is not None
        if len(child) and not is_twin and not is_deleted_row:
            yield from _shown(child, tag, nested=nested)


def _gap(part: Element) -> str:
    return "" if part.tag in (f"{W}rPr", f"{W}softHyphen", f"{W}lastRenderedPageBreak") else " "


def _respelt(run: Element, effects: dict[str, Element]) -> tuple[bool, str]:
    """mammoth knows only a single stroke, and nothing that a run has from its styles."""
    if not effects:
        return False, "baseline"
    struck = is_on(effects.get(f"{W}strike")) or is_on(effects.get(f"{W}dstrike"))
    height = effects[f"{W}vertAlign"].get(f"{W}val", "") if f"{W}vertAlign" in effects else "baseline"
    own = run.find(f"{W}rPr")
    if own is None:
        run.insert(0, own := Element(f"{W}rPr"))
    own.insert(0, Element(f"{W}strike", {f"{W}val": str(int(struck))}))
    own.insert(0, Element(f"{W}vertAlign", {f"{W}val": height}))
    return struck, height

"""Takes out of a Word file's XML what no book can show. Most of mammoth's time goes on parsing it."""

from xml.etree.ElementTree import Element

from rulebinder.importer.formats.word.styles import W

# The children that matter, of each element that holds formatting.
_KEPT = {
    W + parent: frozenset(W + name for name in names.split())
    for parent, names in {
        "rPr": "rStyle b i strike vertAlign sz del",
        "pPr": "pStyle numPr rPr",
        "tblPr": "",
        "tblGrid": "",
        "trPr": "tblHeader del",
        "tcPr": "gridSpan vMerge",
        "styles": "style",
        "style": "name pPr",
    }.items()
}
_NOISE = frozenset(W + name for name in ("proofErr", "lastRenderedPageBreak", "bookmarkEnd", "sectPr"))
_BARE = frozenset(W + name for name in ("p", "r", "t", "tr"))
_RUN, _TEXT, _LOOK = f"{W}r", f"{W}t", f"{W}rPr"


def prune(element: Element) -> None:
    """Word divides its text into many runs that then look alike, and these are joined."""
    allowed = _KEPT.get(element.tag)
    kept: list[Element] = []
    last_look = None
    for child in element:
        if child.tag in _NOISE or (allowed is not None and child.tag not in allowed):
            continue
        if child.tag in _BARE:
            child.attrib.clear()
        if len(child):
            prune(child)
        if child.tag in _KEPT and not len(child):
            continue
        look = _look(child) if child.tag == _RUN else None
        if look is not None and look == last_look:
            kept[-1][-1].text = (kept[-1][-1].text or "") + (child[-1].text or "")
        else:
            kept.append(child)
        last_look = look
    element[:] = kept


def _look(run: Element) -> list[tuple[str, dict[str, str]]] | None:
    """None unless the run is only text."""
    if [part.tag for part in run] not in ([_TEXT], [_LOOK, _TEXT]):
        return None
    return [(each.tag, each.attrib) for each in run[0]]

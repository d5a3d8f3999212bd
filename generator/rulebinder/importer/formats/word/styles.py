"""What a Word file's paragraphs and runs have from their styles."""

from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_LONGEST_CHAIN = 20


def child(element: Element | None, *names: str) -> Element | None:
    for name in names:
        element = None if element is None else element.find(W + name)
    return element


def value(element: Element | None, *names: str) -> str:
    found = child(element, *names)
    return "" if found is None else found.get(f"{W}val", "")


def is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get(f"{W}val") not in ("0", "false", "off")


class Styles:
    def __init__(self, styles: Element) -> None:
        self._by_id = {style.get(f"{W}styleId", ""): style for style in styles.iter(f"{W}style")}

    def chain(self, style_id: str) -> list[Element]:
        """A style, and then each that it is based on."""
        chain: list[Element] = []
        while style_id in self._by_id and len(chain) < _LONGEST_CHAIN:
            chain.append(self._by_id[style_id])
            style_id = value(chain[-1], "basedOn")
        return chain

    def of_run(self, run: Element, paragraph: Element, tags: frozenset[str]) -> dict[str, Element]:
        """Those of these properties that a run has, each from the nearest place that gives it."""
        styles = self.chain(value(run, "rPr", "rStyle")) + self.chain(value(paragraph, "pPr", "pStyle"))
        holders = (child(holder, "rPr") for holder in reversed([run, *styles]))
        return {each.tag: each for own in holders if own is not None for each in own if each.tag in tags}

"""The elements of a game's files, read alike in versions 1 and 2 of the format, with their links followed."""

from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from xml.etree.ElementTree import Element

from rulebinder.hints import quoted
from rulebinder.importer.battlescribe.data_files import DataFile
from rulebinder.importer.document import Weight
from rulebinder.importer.document.spans import legible
from rulebinder.model import grouped

ENTRY, GROUP = "selectionEntry", "selectionEntryGroup"
LINKS = ("entryLink", "infoLink", "link")

Costs = tuple[tuple[str, str], ...]
"""Each by the name of its kind. None is zero."""


def name_of(element: Element) -> str:
    return " ".join(legible(element.get("name", "")).split())


def parts_of(element: Element, *tags: str) -> Iterator[Element]:
    """Every list of things has an element of its own around it."""
    return (part for wrapper in element for part in wrapper if part.tag in tags)


def characteristics(profile: Element) -> list[tuple[str, str]]:
    found = parts_of(profile, "characteristic")
    return [(name_of(each), legible(each.get("value") or each.text or "").strip()) for each in found]


def description(rule: Element) -> str:
    return legible(rule.findtext("description") or "").strip()


def fewest(element: Element) -> int:
    """How many of this entry, or from this group, whatever holds it must have."""
    limits = (
        c for c in parts_of(element, "constraint") if (c.get("type"), c.get("scope")) == ("min", "parent")
    )
    least = [element.get("minSelections"), *(each.get("value") for each in limits)]
    return max(0, *(int(_amount(each)) for each in least))


def modified_fields(*holders: Element) -> set[str]:
    """Version 1 has modifiers of their own for showing and hiding."""
    lists = (each for holder in holders for each in holder if each.tag in ("modifiers", "modifierGroups"))
    return {
        "hidden" if each.get("type") in ("show", "hide") else each.get("field") or each.get("fieldId", "")
        for own in lists
        for each in own.iter("modifier")
    }


def is_conditional(target: Element, link: Element) -> bool:
    """Whether it is there only in some lists."""
    return "hidden" in modified_fields(target, link)


def _amount(written: str | None) -> Decimal:
    try:
        amount = Decimal(written or 0)
    except InvalidOperation:
        return Decimal(0)
    return amount if amount.is_finite() and abs(amount.adjusted()) < 20 else Decimal(0)


class Game:
    """A game system and its catalogues."""

    def __init__(self, files: list[DataFile]) -> None:
        self.files = files
        self.file_of = {element: file for file in files for element in file.root.iter()}
        self._by_id = {
            (file, each.get("id")): each for each, file in self.file_of.items() if "id" in each.attrib
        }
        self._anywhere = {name: each for (_, name), each in reversed(self._by_id.items())}
        self._links = grouped((self.target(each), each) for each in self.file_of if each.tag in LINKS)
        self.outermost = {
            inner: entry for entry in reversed(self.file_of) if entry.tag == ENTRY for inner in entry.iter()
        }
        """The unit that each element stands in."""
        self._hidden = {inner for each in self.file_of if self._hides(each) for inner in each.iter()}

    def find(self, name: str | None, near: Element) -> Element | None:
        """Catalogues that were copied from one another may use the same ids."""
        own = self._by_id.get((self.file_of[near], name))
        return self._anywhere.get(name) if own is None else own

    def target(self, link: Element) -> Element | None:
        return self.find(link.get("targetId"), link) if link.tag in LINKS else link

    def held(self, element: Element, *tags: str) -> Iterator[tuple[Element, Element]]:
        """What it holds or links to, each with the link or else itself."""
        for part in parts_of(element, *tags, *LINKS):
            target = self.target(part)
            if target is not None and target.tag in tags and not self._hidden & {part, target}:
                yield target, part

    def is_hidden(self, element: Element) -> bool:
        return element in self._hidden

    def _hides(self, element: Element) -> bool:
        """Much is hidden only until some choice shows it, and that is no secret."""
        if element.get("hidden") != "true" or element.tag not in ("profile", "rule", ENTRY, GROUP, *LINKS):
            return False
        return "hidden" not in self.modified(element)

    def modified(self, element: Element) -> set[str]:
        """The fields that modifiers would change, on it or on any link to it."""
        return modified_fields(element, *self._links.get(element, ()))

    def type_of(self, profile: Element) -> str:
        declared = self.find(profile.get("typeId") or profile.get("profileTypeId"), profile)
        written = profile.get("typeName") or profile.get("profileTypeName") or "Profile"
        return (name_of(declared) if declared is not None else "") or " ".join(legible(written).split())

    def costs(self, entry: Element) -> Costs:
        amounts = {"Points": _amount(entry.get("points"))}
        for cost in parts_of(entry, "cost"):
            declared = self.find(cost.get("typeId") or cost.get("costTypeId"), cost)
            amounts[name_of(cost if declared is None else declared) or "Points"] = _amount(cost.get("value"))
        return tuple((name, f"{amount.normalize():f}") for name, amount in amounts.items() if amount)

    def source(self, element: Element) -> str:
        publication = self.find(element.get("publicationId"), element)
        book = element.get("book", "") if publication is None else name_of(publication)
        page = element.get("page", "").strip()
        return legible(f"{book}, p. {page}" if book and page not in ("", "0") else book).strip()

    def report_missing(self) -> None:
        given = {file.root.get("id") for file in self.files}
        for file in self.files:
            document, hint = file.document, "import its file along with the others"
            if file.root.tag == "catalogue" and file.root.get("gameSystemId") not in given:
                document.warn(2, "this catalogue's game system (.gst) is missing", hint, Weight.LOST)
            for link in file.root.iter("catalogueLink"):
                if link.get("targetId") not in given:
                    cause = f"the linked catalogue {_called(link)} is missing"
                    document.warn(file.line_of(link), cause, hint, Weight.LOST)
            for link in (each for tag in LINKS for each in file.root.iter(tag) if self.target(each) is None):
                document.warn(
                    file.line_of(link), f"the link to {_called(link)} leads to nothing in these files"
                )


def _called(link: Element) -> str:
    return quoted(name_of(link) or link.get("targetId", ""))

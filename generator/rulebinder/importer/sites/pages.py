"""Puts a site's pages in the order and the groups that the site itself gives them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.importer.document import Document
from rulebinder.importer.formats.markdown.front_matter import yaml_data
from rulebinder.importer.sites.folder import SiteFolder, text_of
from rulebinder.importer.sites.menus import MenuItem, markdown_menu, names_in, yaml_menu
from rulebinder.model import grouped

INDEXES = ("index", "_index", "readme")
MENU_PAGES = ("_sidebar.md", "SUMMARY.md")

_FOLDER_SETTINGS = ("_category_.json", "_category_.yml", "_category_.yaml", ".pages", ".nav.yml")
_LICENCE = re.compile(r"(?i)licen[cs]e|copying")
_SIDEBARS = ("sidebars.js", "sidebars.ts", "sidebars.json")


@dataclass(eq=False, slots=True)
class PageNode:
    """A document, a folder, or a folder with a document of its own."""

    name: str
    """That of its file or folder."""
    document: Document | None = None
    children: list["PageNode"] = field(default_factory=list)
    label: str = ""
    """What a menu calls it."""
    position: float | None = None

    def documents(self) -> Iterator[Document]:
        yield from [self.document] if self.document else ()
        for child in self.children:
            yield from child.documents()


def page_tree(site: SiteFolder, documents: list[Document]) -> PageNode:
    """Pages that the site's menu leaves out follow those that it lists."""
    waiting = {document.path: document for document in documents}
    files = set(site.files)
    menu = yaml_menu(site.settings)
    for path in (site.home / name for name in MENU_PAGES):
        if (
            path in files
            and (listed := markdown_menu(text_of(path)))
            and any(item.path or item.items for item in listed)
        ):
            menu = menu or listed
            if menu_page := waiting.pop(path, None):
                menu_page.source = []
    listed_pages = _listed(menu, site.home, waiting)
    sidebar = [
        name
        for each in _SIDEBARS
        if site.folder / each in files
        for name in names_in(text_of(site.folder / each))
    ]
    for path, document in waiting.items():
        name = re.sub(r"(?<![^/])\d+[-_. ]+", "", path.relative_to(site.home).with_suffix("").as_posix())
        document.position = sidebar.index(name) if name in sidebar else document.position
    root = _folder(site.home, list(waiting.values()), files, by_sidebar=bool(sidebar))
    root.children[:0] = listed_pages
    root.label = site.title
    while len(inner := [each for each in root.children if not _LICENCE.fullmatch(each.name)]) == 1:
        (only,) = inner
        if not any(each.children for each in only.children):
            break
        opening = [PageNode(only.name, only.document)] if only.document else []
        root.children = [*opening, *only.children, *(each for each in root.children if each is not only)]
    return root


def _listed(menu: list[MenuItem], home: Path, waiting: dict[Path, Document]) -> list[PageNode]:
    pages = []
    for position, item in enumerate(menu):
        path = home / item.path.partition("#")[0].lstrip("/")
        names = (path, Path(f"{path}.md"), *(path / name for name in ("index.md", "README.md")))
        document = next((waiting.pop(name) for name in names if item.path and name in waiting), None)
        children = _listed(item.items, home, waiting)
        if not document and children and children[0].name.lower() in INDEXES and not children[0].children:
            document = children.pop(0).document
        if document or children:
            name = document.path.stem if item.path and document else item.title
            pages.append(PageNode(name, document, children, item.title, position))
    return pages


def _folder(folder: Path, documents: list[Document], files: set[Path], *, by_sidebar: bool) -> PageNode:
    """A folder's own page is its index, or a note of its name, inside or beside it."""
    deeper = (each for each in documents if each.path.parent != folder)
    inside = grouped((each.path.relative_to(folder).parts[0], each) for each in deeper)
    folders = {
        name: _folder(folder / name, own, files, by_sidebar=by_sidebar) for name, own in inside.items()
    }
    page = PageNode(folder.resolve().name, children=list(folders.values()))
    own_names = (*INDEXES, page.name.lower())
    for document in sorted(documents, key=lambda each: each.path.stem.lower() == "readme"):
        name = document.path.stem
        if document.path.parent != folder:
            continue
        if name.lower() in own_names and not page.document:
            page.document, page.position = document, document.position
        elif name in folders and not folders[name].document:
            folders[name].document, folders[name].position = document, document.position
        else:
            page.children.append(PageNode(name, document, position=document.position))
    for name in _FOLDER_SETTINGS:
        if folder / name in files:
            _apply(text_of(folder / name), page)
    _under_parents(page)
    if by_sidebar:
        page.position = min(
            (each.position for each in page.children if each.position is not None), default=page.position
        )
    return page


def _apply(settings: str, page: PageNode) -> None:
    data = yaml_data(settings.expandtabs())
    if isinstance(data, dict):
        page.label = str(data.get("label") or data.get("title") or "")
        with suppress(ValueError):
            page.position = float(str(data.get("position")))
    order = [Path(item.path).stem for item in yaml_menu(settings)]
    for child in page.children:
        child.position = order.index(child.name) if child.name in order else child.position


def _under_parents(page: PageNode) -> None:
    """Sort a folder. Just the Docs nests its pages by title, and not by folder."""
    page.children.sort(key=_order)
    titled = {child.document.title: child for child in page.children if child.document}
    for child in list(page.children):
        parent = titled.get(child.document.parent) if child.document and child.document.parent else None
        if parent and all(parent.document is not each for each in child.documents()):
            page.children.remove(child)
            parent.children.append(child)


def _order(page: PageNode) -> tuple[bool, float, list[str]]:
    """A number before its name stands for a position."""
    numbered = re.match(r"(\d{1,9})[-_. ]", page.name)
    position = int(numbered[1]) if numbered and page.position is None else page.position
    name = [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", page.name.casefold())]
    return position is None, position or 0, name

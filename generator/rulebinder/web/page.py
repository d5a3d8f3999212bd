"""The two ways to make HTML: a page in the site's frame, and a file that stands alone."""

from dataclasses import dataclass

from rulebinder.model import Book
from rulebinder.web.output import FramedPage, Output
from rulebinder.web.site import Site
from rulebinder.web.templating import root_from, with_root
from rulebinder.web.theme import primary


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    """What the frame knows about the page inside it. All text is plain."""

    path: str
    """A folder, such as `topics/`; empty for the home page."""
    title: str
    description: str = ""
    book: Book | None = None
    chapter_index: int | None = None
    """Which of the book's chapters this is, from 0."""
    scripts: tuple[str, ...] = ()
    """Modules that only this page needs, as paths from the site's root."""
    stylesheets: tuple[str, ...] = ()


def framed(site: Site, page: Page, template: str, **context: object) -> Output:
    """A page for MkDocs. `template` sees `page` and `context`, and gives the content, from its `h1` on."""
    language, root = site.compendium.language_of(page.book), root_from(page.path)

    def part(name: str, **given: object) -> str:
        return with_root(site.templates.render(f"frame/{name}.html", page=page, **given), root)

    def content() -> str:
        return part("content", content=site.templates.render(template, page=page, **context))

    def frame() -> dict[str, str]:
        parts = {name: part(name) for name in ("header", "navigation", "footer")}
        head = part("head", colour=primary(site))
        return {"language": language.code, "direction": language.direction, "head": head, **parts}

    return FramedPage(f"{page.path}index.md", content, language, frame=frame)


def standalone(site: Site, path: str, template: str, book: str | None = None, /, **context: object) -> Output:
    """A file that is `template` and nothing more, such as `r/BOOK/ID/index.html`. Far cheaper than a page."""
    language, root = site.compendium.language_of(book), root_from(path)
    return Output(path, lambda: with_root(site.templates.render(template, **context), root), language)

"""The two ways to make HTML: a page in the site's frame, and a file that stands alone."""

from dataclasses import dataclass

import yaml

from rulebinder.model import Book
from rulebinder.web.output import Output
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
    """A page for MkDocs. `template` sees `page` and `context`, and gives the content, from its `h1` on.

    The HTML travels in the front matter, which `site_overrides/main.html` puts in place. As the page's body
    it would be parsed again as Markdown: slowly, and with an author's text taken for markup.
    """

    language = site.compendium.language_of(page.book)

    def make() -> str:
        templates = site.templates
        parts = {
            "head": templates.render("frame/head.html", page=page, colour=primary(site)),
            "header": templates.render("frame/header.html", page=page),
            "navigation": templates.render("frame/navigation.html", page=page),
            "content": templates.render(
                "frame/content.html", page=page, content=templates.render(template, page=page, **context)
            ),
            "footer": templates.render("frame/footer.html", page=page),
        }
        matter = {name: with_root(html, root_from(page.path)) for name, html in parts.items()}
        matter |= {"language": language.code, "direction": language.direction}
        return f"---\n{_as_yaml(matter)}---\n"

    return Output(f"{page.path}index.md", make, language)


def standalone(site: Site, path: str, template: str, book: str | None = None, /, **context: object) -> Output:
    """A file that is `template` and nothing more, such as `r/BOOK/ID/index.html`. Far cheaper than a page."""
    language, root = site.compendium.language_of(book), root_from(path)
    return Output(path, lambda: with_root(site.templates.render(template, **context), root), language)


def _as_yaml(matter: dict[str, str]) -> str:
    return yaml.dump(matter, Dumper=yaml.CSafeDumper, default_style="|", allow_unicode=True, sort_keys=False)

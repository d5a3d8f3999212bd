"""The names that every template may use."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import assert_never, cast

from markupsafe import Markup, escape

from rulebinder import messages
from rulebinder.model import Ref, plain, plain_line
from rulebinder.presentation import Level, NoteSection, Presenter, Section, excerpt, gist
from rulebinder.web import indexes, odds, paths
from rulebinder.web.a_to_z import alphabetical
from rulebinder.web.environment import Environment
from rulebinder.web.ruling_requests import request_address

# Links are written from this mark, and made relative once the page is known. So a macro needs no context,
# and a piece of HTML serves any page. Escaped text has no angle brackets, so no author can write the mark.
_ROOT = "<root>"


def href(path: str) -> Markup:
    """A link to a path that is given from the site's root."""
    return Markup(_ROOT + str(escape(path)))


def with_root(html: str, root: str) -> str:
    """Finish every link that `href` made, given the way to the site's root."""
    return str(escape(root)).join(str.split(html, _ROOT))


def root_from(path: str) -> str:
    """The way up to the site's root from a file or folder in it."""
    return "../" * path.count("/") or "./"


class Templates:
    """The templates, as one site sees them."""

    def __init__(self, presenter: Presenter, site: object) -> None:
        compendium, kept = presenter.compendium, dict[object, tuple[Markup, object]]()

        @cache
        def link(ref: Ref) -> Markup:
            return href(paths.entry(compendium, compendium.entries[ref]))

        def drawn(macro: Callable[..., Markup], subject: object, *more: object) -> Markup:
            """A macro's HTML, made once for all the pages that its subject stands on."""
            if (key := (macro, id(subject), *more)) not in kept:
                kept[key] = macro(subject, *more), subject  # While it is held, nothing else can take its id.
            return kept[key][0]

        self._environment = Environment()
        self._environment.globals.update(
            site=site,
            compendium=compendium,
            presenter=presenter,
            Level=Level,
            assert_never=assert_never,
            paths=paths,
            href=href,
            link=link,
            drawn=drawn,
            filled_pages=cache(lambda book: indexes.filled_pages(compendium.books_by_id[book], presenter)),
            translated={book.id for book in compendium.books if compendium.layers.in_every_language(book)},
            language=messages.current_language(),
            _=messages._,
            ngettext=messages.ngettext,
            pgettext=messages.pgettext,
        )
        self._environment.filters.update(
            odds.FILTERS,
            format_date=messages.format_date,
            format_list=messages.format_list,
            format_percent=messages.format_percent,
            format_number=messages.format_number,
            alphabetical=alphabetical,
            plain=plain,
            plain_line=plain_line,
            type_name=_type_name,
            excerpt=excerpt,
            gist=gist,
            entry=compendium.entries.get,
            language_of=compendium.language_of,
            lang=_lang,
            demoted=_demoted,
            request_address=partial(request_address, compendium),
        )
        self._environment.tests["beside"] = _beside

    def render(self, template: str, **context: object) -> Markup:
        """HTML whose links `with_root` has yet to finish."""
        return Markup(self._environment.get_template(template).render(context))

    def macro(self, template: str, name: str) -> Callable[..., Markup]:
        return cast(Callable[..., Markup], getattr(self._environment.get_template(template).module, name))


def _type_name(value: object) -> str:
    return type(value).__name__


def _beside(section: Section) -> bool:
    """Whether it goes in a rule's margin."""
    return isinstance(section, NoteSection) and bool(section.label)


def _lang(html: Markup, code: str) -> Markup:
    """The same HTML with each of its blocks marked as being in a language, if one is given."""
    return Markup(re.sub(r"<(p|li|table|h\d)\b", rf'<\1 lang="{code}"', str(html))) if code else html


def _demoted(html: Markup) -> Markup:
    """The same HTML with each heading a level lower."""
    return Markup(re.sub(r"(</?h)([1-5])\b", lambda found: f"{found[1]}{int(found[2]) + 1}", html))

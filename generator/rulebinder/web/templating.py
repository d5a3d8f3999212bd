"""The Jinja environment, and the names that every template may use."""

import re
from collections.abc import Callable
from functools import cache, partial
from types import CodeType
from typing import TYPE_CHECKING, cast

from jinja2 import BytecodeCache, Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from rulebinder import messages
from rulebinder.model import Ref, Rule, plain, plain_line
from rulebinder.web import odds, paths
from rulebinder.web.a_to_z import alphabetical
from rulebinder.web.asking import ask_address
from rulebinder.web.excerpts import excerpt

if TYPE_CHECKING:
    from rulebinder.web.site import Site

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

    def __init__(self, site: "Site") -> None:
        entries = site.compendium.entries

        @cache
        def link(ref: Ref) -> Markup:
            return href(site.url_of(ref))

        # An entry's words stand on several pages, and are drawn once.
        @cache
        def text_of(ref: Ref) -> Markup:
            return self.macro("text.html", "blocks")(entries[ref].text)

        @cache
        def brief_of(ref: Ref) -> Markup:
            return self.macro("text.html", "inlines")(cast(Rule, entries[ref]).brief)

        self._environment = Environment(
            loader=PackageLoader("rulebinder.web"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self._environment.globals.update(
            site=site,
            compendium=site.compendium,
            paths=paths,
            href=href,
            link=link,
            text_of=text_of,
            brief_of=brief_of,
            language=messages.current_language(),
            _=messages._,
            ngettext=messages.ngettext,
            pgettext=messages.pgettext,
        )
        self._environment.filters.update(
            odds.FILTERS,
            format_date=messages.format_date,
            format_list=messages.format_list,
            format_number=messages.format_number,
            alphabetical=alphabetical,
            plain=plain,
            plain_line=plain_line,
            type_name=_type_name,
            excerpt=partial(excerpt, site),
            demoted=_demoted,
            ask_address=partial(ask_address, site.compendium),
        )

    def render(self, template: str, **context: object) -> Markup:
        """HTML whose links `with_root` has yet to finish."""
        return Markup(self._environment.get_template(template).render(context))

    def macro(self, template: str, name: str) -> Callable[..., Markup]:
        return cast(Callable[..., Markup], getattr(self._environment.get_template(template).module, name))


def _type_name(value: object) -> str:
    return type(value).__name__


def _demoted(html: Markup) -> Markup:
    """The same HTML with each heading a level lower."""
    return Markup(re.sub(r"(</?h)([1-5])\b", lambda found: f"{found[1]}{int(found[2]) + 1}", html))


class _Compiled(BytecodeCache):
    """Each template's code, kept so that the next site of a `serve` does not compile it again."""

    def __init__(self) -> None:
        self._code: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._code.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = (bucket.checksum, bucket.code)


_COMPILED = _Compiled()

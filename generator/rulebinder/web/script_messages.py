"""The messages that scripts need, a file to a language."""

from collections.abc import Iterator

from rulebinder._shipped import SHIPPED
from rulebinder.messages import translations_for
from rulebinder.odds import compact_json
from rulebinder.web import paths
from rulebinder.web.output import Output
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    for language in site.compendium.languages.values():
        if language.translations:
            yield Output(paths.messages(language), _script, language)


def _script() -> str:
    found = translations_for(SHIPPED / "site_overrides" / "javascripts")
    return f"globalThis.rulebinderMessages={compact_json(found)}\n"

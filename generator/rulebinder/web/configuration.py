"""The generated project's mkdocs.yml: the shipped one, with a compendium's own settings."""

from html import escape
from urllib.parse import urlsplit

import yaml

from rulebinder._shipped import SHIPPED
from rulebinder.model import Compendium

_ONLY_IN_A_CHECKOUT = ("hooks", "docs_dir", "exclude_docs", "watch")
_RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})


def configuration(compendium: Compendium) -> str:
    """Material writes these values into pages as they are, so they are escaped here."""
    shipped = yaml.load((SHIPPED / "mkdocs.yml").read_bytes(), yaml.CSafeLoader)
    settings = {key: value for key, value in shipped.items() if key not in _ONLY_IN_A_CHECKOUT}
    settings["site_name"] = escape(compendium.title)
    if compendium.url:
        settings["site_url"] = compendium.url
    settings["extra"] = {
        "language": escape(compendium.language),
        "direction": direction(compendium),
        "home": escape("/" + urlsplit(compendium.url).path.lstrip("/")) if compendium.url else "./",
    }
    return yaml.dump(settings, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)


def direction(compendium: Compendium) -> str:
    return "rtl" if compendium.language.lower().partition("-")[0] in _RIGHT_TO_LEFT else "ltr"

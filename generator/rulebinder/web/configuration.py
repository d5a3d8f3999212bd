"""The generated project's mkdocs.yml: the shipped one, with a compendium's own settings."""

from html import escape
from importlib.metadata import version
from urllib.parse import urlsplit

import yaml

from rulebinder._shipped import SHIPPED
from rulebinder.messages import _, current_language
from rulebinder.web.site import Site
from rulebinder.web.stamps import overrides, stamp

_ONLY_IN_A_CHECKOUT = ("hooks", "docs_dir", "exclude_docs", "watch")


def configuration(site: Site) -> str:
    """Material writes these values into pages as they are, so they are escaped here."""
    compendium = site.compendium
    shipped = yaml.load((SHIPPED / "mkdocs.yml").read_bytes(), yaml.CSafeLoader)
    settings = {key: value for key, value in shipped.items() if key not in _ONLY_IN_A_CHECKOUT}
    settings["site_name"] = escape(compendium.title)
    if compendium.url:
        settings["site_url"] = compendium.url
    home = "/" + urlsplit(compendium.url).path.lstrip("/") if compendium.url else "./"
    settings["extra"] = {
        "language": escape(compendium.language),
        "direction": current_language().direction,
        "not_found_title": escape(_("Not found")),
        "not_found": str(site.templates.render("not_found.html", home=home)),
    }
    theme = repr(settings).encode(), version("mkdocs-material").encode(), *overrides().values()
    settings["extra"]["theme_stamp"] = stamp(*theme)
    return yaml.dump(settings, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)

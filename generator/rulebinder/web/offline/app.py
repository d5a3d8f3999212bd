"""The web app manifest and its icons, which let a browser install the site."""

import struct
from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from textwrap import wrap

from rulebinder.messages import _
from rulebinder.model import Compendium
from rulebinder.web import theme
from rulebinder.web.output import Output, json_output
from rulebinder.web.site import Site

_SMALL, _LARGE = 192, 512
_SHORT_NAME = 15
_PICTURE_TYPES = {"svg": "svg+xml", "jpg": "jpeg"}


def app_outputs(site: Site) -> Iterator[Output]:
    """A logo that is a large square PNG is the icon. Any other is set on a square, and the die stands by."""
    compendium = site.compendium
    logo = compendium.pictures[compendium.logo] if compendium.logo else b""
    colour = theme.primary(site)
    side = _side_of_square_png(logo)
    if side >= _SMALL:
        yield Output("app/icon.png", partial(bytes, logo))
        icons = [_icon("app/icon.png", f"{side}x{side}", "image/png", "any")]
    else:
        icons = []
        for path, size in (("app/icon.png", _SMALL), ("app/icon-large.png", _LARGE)):
            yield Output(path, partial(_die, size, colour))
            icons += [_icon(path, f"{size}x{size}", "image/png", purpose) for purpose in ("any", "maskable")]
        if compendium.logo:
            yield Output("app/logo.svg", partial(_logo_on_a_square, site, compendium.logo, colour))
            icons.append(_icon("app/logo.svg", "any", "image/svg+xml", "any maskable"))
    yield json_output("manifest.webmanifest", partial(_manifest, compendium, colour, icons))


def _manifest(compendium: Compendium, colour: str, icons: list[dict[str, str]]) -> dict[str, object]:
    return {
        "name": compendium.title,
        "short_name": wrap(compendium.title, _SHORT_NAME, break_long_words=False)[0],
        "lang": compendium.language,
        "dir": compendium.language_of().direction,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colour,
        "background_color": colour,
        "icons": icons,
        "shortcuts": [{"name": _("Search"), "url": "search/"}],
    }


def _icon(path: str, sizes: str, media_type: str, purpose: str) -> dict[str, str]:
    return {"src": path, "sizes": sizes, "type": media_type, "purpose": purpose}


def _die(size: int, colour: str) -> bytes:
    """As a PNG, since phones want a bitmap."""
    import typst

    drawing = files("rulebinder.web").joinpath("templates/offline/die.typ").read_bytes()
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    return typst.compile(drawing, format="png", ppi=size, font_paths=fonts, sys_inputs={"colour": colour})


def _side_of_square_png(picture: bytes) -> int:
    """0 for any other picture."""
    if not picture.startswith(b"\x89PNG") or len(picture) < 24:
        return 0
    width, height = struct.unpack_from(">II", picture, 16)
    return int(width) if width == height else 0


def _logo_on_a_square(site: Site, logo: str, colour: str) -> str:
    suffix = logo.rpartition(".")[2].lower()
    return site.templates.render(
        "offline/logo.svg",
        colour=colour,
        picture_type=_PICTURE_TYPES.get(suffix, suffix),
        picture=b64encode(site.compendium.pictures[logo]).decode(),
    )

"""An author's colours, moved no further than they must be to stay readable in each scheme."""

import colorsys

# The darkest light background and the lightest dark one, from stylesheets/tokens.css.
LIGHT_GROUND = "#efe8d8"
DARK_GROUND = "#2c2823"
WHITE = "#ffffff"

# WCAG asks for 4.5. The rest is room for the faint tints that coloured text may stand on.
_CONTRAST = 5.6
_STEPS = 100
# A deep colour that is lightened at its full saturation turns to neon.
_GLARE = 0.58


def readable_on(colour: str, ground: str) -> str:
    """`colour`, darkened or lightened with its hue kept until text in it can be read on `ground`."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    furthest = 0.0 if _luminance(ground) > 0.5 else 1.0
    if furthest and contrast(colour, ground) < _CONTRAST:
        saturation = min(saturation, _GLARE)
    for step in range(_STEPS + 1):
        moved = colorsys.hls_to_rgb(hue, lightness + (furthest - lightness) * step / _STEPS, saturation)
        candidate = "#" + bytes(round(channel * 255) for channel in moved).hex()
        if contrast(candidate, ground) >= _CONTRAST:
            break
    return candidate


def contrast(one: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
        for channel in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

"""A white die on a coloured square, as a PNG: phones want a bitmap for an app's icon."""

import struct
import zlib
from math import hypot

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"

# As shares of the icon's side. The die stays inside the circle that a phone may crop it to.
_HALF_SIDE, _CORNER, _PIP, _PIP_OFFSET = 0.28, 0.09, 0.052, 0.145
_SHADES = 16


def die_png(size: int, colour: str) -> bytes:
    """`size` is even, and `colour` is `#rrggbb`."""
    ground = bytes.fromhex(colour[1:])
    palette = bytes(
        part + (255 - part) * shade // (_SHADES - 1) for shade in range(_SHADES) for part in ground
    )
    steps = [(pixel + 0.5) / size for pixel in range(size // 2)]
    quarter = [bytes(_shade(x, y, size) for x in steps) for y in steps]
    rows = b"".join(b"\0" + row[::-1] + row for row in (*reversed(quarter), *quarter))
    header = struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0)
    chunks = ((b"IHDR", header), (b"PLTE", palette), (b"IDAT", zlib.compress(rows)), (b"IEND", b""))
    return PNG_SIGNATURE + b"".join(_chunk(name, data) for name, data in chunks)


def _shade(x: float, y: float, size: int) -> int:
    """How white a pixel is, given its distance from the centre along each axis."""
    if max(x, y) > _HALF_SIDE + 1 / size:
        return 0
    straight = _HALF_SIDE - _CORNER
    inside_face = _CORNER - hypot(max(x - straight, 0), max(y - straight, 0))
    outside_pips = min(hypot(x, y), hypot(x - _PIP_OFFSET, y - _PIP_OFFSET)) - _PIP
    cover = min(inside_face, outside_pips) * size + 0.5
    return round(min(max(cover, 0), 1) * (_SHADES - 1))


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

"""The picture that a chat shows for a link, as the page that names it needs to know it."""

from collections.abc import Mapping
from typing import NamedTuple

from rulebinder.model.ids import Ref


class LinkPicture(NamedTuple):
    path: str
    """From the site's root."""
    stamp: str
    """Changes with what is drawn, since a chat keeps a picture by its address."""
    width: int
    height: int


LinkPictures = Mapping[Ref | str, LinkPicture]
"""By the entry, or the id of the book, that each is for."""

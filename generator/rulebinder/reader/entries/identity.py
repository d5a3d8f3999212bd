"""The keys that every kind of entry has."""

from typing import TypedDict

from rulebinder.hints import quoted
from rulebinder.model import Origin, Place, Ref, is_id, slug
from rulebinder.reader.layers.merging import given
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.schema.keys import WrittenEntry, WrittenRule
from rulebinder.reader.schema.shapes import key_for
from rulebinder.reader.text.scope import Scope

_ONLY_LAYOUT = {"card"}
"""A change of no other key makes no house rule."""


class Identity(TypedDict):
    ref: Ref
    parent: Ref | None
    also: tuple[str, ...]
    formerly: tuple[Ref, ...]
    place: Place
    origin: Origin | None


def identity(written: WrittenEntry, scope: Scope) -> Identity:
    is_part = scope.rule and not isinstance(written, WrittenRule)
    return Identity(
        ref=Ref(scope.book, str(written.id)),
        parent=Ref(scope.book, str(scope.rule.id)) if scope.rule and is_part else None,
        also=tuple(map(str, written.also)),
        formerly=tuple(_former(old, scope) for old in written.formerly),
        place=written.id.place,
        origin=_origin(str(written.id), scope),
    )


def _origin(entry_id: str, scope: Scope) -> Origin | None:
    book = scope.files
    if entry_id not in book.inherited:
        return None
    ref = Ref(book.bases[0].id, entry_id)
    if entry_id not in book.given:
        return Origin(ref)
    edit, keys = book.edits[entry_id], frozenset(map(key_for, given(book.given[entry_id])))
    if keys and keys <= _ONLY_LAYOUT and not (edit.why or book.is_translation):
        return Origin(ref)
    return Origin(ref, keys, scope.line(edit.why), edit.target.place)


def old_id(written: Scalar, scope: Scope) -> str:
    """An id that names nothing now. It will name a folder of the site, so its form matters."""
    if not is_id(written):
        scope.problems.add(written, f"{quoted(written)} is not an id", f'did you mean "{slug(written)}"?')
    return slug(written)


def _former(written: Scalar, scope: Scope) -> Ref:
    return Ref(*(old_id(written.part(part), scope) for part in Ref.parse(written, scope.book)))

"""Hold a translation's texts against its original's."""

from collections import defaultdict

from rulebinder.model import Book, Ref, Translation
from rulebinder.reader.layers.untouched import is_untouched
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.text.scope import ReadingContext, Scope
from rulebinder.reader.translations.texts import has_words, texts_of
from rulebinder.reader.translations.warnings import compare


def translation_of(book: Book, base: Book, context: ReadingContext) -> Translation:
    """How much is done. What is amiss in that much is reported."""
    own_files, given = context.catalogue.books[book.id].files, texts_of(book, context)

    def is_translated(text: Scalar) -> bool:
        return text.source.name in own_files and not is_untouched(text)

    total, left = 0, defaultdict(list)
    for owner, texts in texts_of(base, context).items():
        scope = Scope(context).of(Ref(book.id, owner))
        for path, original in texts.items():
            text = given.get(owner, {}).get(path)
            done = text is not None and is_translated(text)
            if text and done:
                compare(original, text, scope)
            if has_words(original):
                total += 1
                if not done:
                    left[owner].append(str(path[0]))
    started = frozenset(owner for owner, texts in given.items() if any(map(is_translated, texts.values())))
    return Translation(total, {owner: tuple(keys) for owner, keys in left.items()}, started)

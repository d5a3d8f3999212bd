"""How much of each translation is done, for `rulebinder check` to say."""

from collections.abc import Iterator

from rulebinder.hints import listing
from rulebinder.model import Compendium


def progress_lines(compendium: Compendium) -> Iterator[str]:
    for book in compendium.books:
        if translation := book.translation:
            share = f"{translation.done:,} of the {translation.texts:,} texts"
            yield f"{book.id}: {share} of {book.base} are translated ({translation.percent}%)."
            left = [
                f"{owner or 'book.yml'} ({', '.join(dict.fromkeys(keys))})"
                for owner, keys in translation.left.items()
            ]
            if left:
                yield f"  Still to do: {listing(left, 'and')}"

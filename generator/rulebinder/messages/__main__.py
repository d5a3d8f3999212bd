"""Bring the shipped catalogues up to date with the source, and say what each has yet to translate."""

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from rulebinder.messages.extraction import ENGLISH_ONLY, every_message
from rulebinder.messages.language import CATALOGUES


def main() -> None:
    template = Catalog()
    for _key, each in sorted(every_message().items()):
        if each.context != ENGLISH_ONLY:
            english = (each.english, each.plural) if each.plural else each.english
            template.add(english, context=each.context)
    for path in sorted(CATALOGUES.glob("*.po")):
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            message.flags.clear()  # Babel guesses at Python's format strings, which these are not.
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True)
        lacking = sum(not (each.string and all(each.string)) for each in catalogue)
        print(f"{path.name}: {len(catalogue)} messages, {lacking} to translate")


if __name__ == "__main__":
    main()

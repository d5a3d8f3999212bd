"""Topics: a page for each, with its rules from every book side by side."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebinder.messages import _, in_language
from rulebinder.model import Book, Compendium, Rule, Topic, grouped
from rulebinder.web import paths
from rulebinder.web.a_to_z import filing_key
from rulebinder.web.output import Output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site


@dataclass(frozen=True, slots=True)
class Gathering:
    """A topic, spelt as its first rule spells it, and its rules by book id."""

    topic: Topic
    rules: dict[str, list[Rule]]


def gather(compendium: Compendium, reading: Book | None = None) -> list[Gathering]:
    """Every topic, in alphabetical order. A rule that several books share is given once."""
    under = {book.id for book in compendium.layers.under(reading)} if reading else set()
    rules = (rule for book in compendium.books if book.id not in under for rule in book.rules)
    found = []
    for uses in grouped((topic.id, (topic, rule)) for rule in rules for topic in rule.topics).values():
        topics, holders = zip(*uses, strict=True)
        shown = compendium.layers.once_each(holders, reading)
        found.append(Gathering(topics[0], grouped((rule.ref.book, rule) for rule in shown)))
    return sorted(found, key=lambda each: filing_key(each.topic.title))


def outputs(site: Site) -> Iterator[Output]:
    gatherings = gather(site.compendium)
    page = Page(path=paths.TOPICS, title=_("Topics"), description=_("How each book treats the same subject."))
    yield framed(site, page, "topics.html", gatherings=gatherings)
    yield from (_page(site, each) for each in gatherings)
    for book in filter(site.compendium.layers.shares_rules, site.compendium.books):
        own = {topic.id for rule in book.rules for topic in rule.topics}
        with in_language(site.compendium.language_of(book)):
            pages = [
                _page(site, each, book) for each in gather(site.compendium, book) if each.topic.id in own
            ]
        yield from pages


def _page(site: Site, gathering: Gathering, reading: Book | None = None) -> Output:
    title, path = gathering.topic.title, paths.topic(gathering.topic, reading)
    page = Page(path=path, title=title, description=_("{topic}, book by book.", topic=title), book=reading)
    return framed(site, page, "topic.html", gathering=gathering)

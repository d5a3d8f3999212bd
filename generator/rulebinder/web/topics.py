"""Topics: a page for each, with its rules from every book side by side."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rulebinder.messages import _
from rulebinder.model import Compendium, Rule, Topic
from rulebinder.web import paths
from rulebinder.web.a_to_z import filing_key
from rulebinder.web.output import Output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site


@dataclass(slots=True)
class Gathering:
    """A topic, spelt as its first rule spells it, and its rules by book id."""

    topic: Topic
    rules: dict[str, list[Rule]] = field(default_factory=dict)


def gather(compendium: Compendium) -> list[Gathering]:
    """Every topic, in alphabetical order."""
    found: dict[str, Gathering] = {}
    for book in compendium.books:
        for rule in book.rules:
            for topic in rule.topics:
                found.setdefault(topic.id, Gathering(topic)).rules.setdefault(book.id, []).append(rule)
    return sorted(found.values(), key=lambda each: filing_key(each.topic.title))


def outputs(site: Site) -> Iterator[Output]:
    gatherings = gather(site.compendium)
    page = Page(path=paths.TOPICS, title=_("Topics"), description=_("How each book treats the same subject."))
    yield framed(site, page, "topics.html", gatherings=gatherings)
    for each in gatherings:
        title = each.topic.title
        page = Page(
            path=paths.topic(each.topic), title=title, description=_("{topic}, book by book.", topic=title)
        )
        yield framed(site, page, "topic.html", gathering=each)

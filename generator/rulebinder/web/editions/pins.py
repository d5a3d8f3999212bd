"""What a page needs to show a citation as an edition worded it. Only wording that has changed is sent."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial

from rulebinder.editions import Record
from rulebinder.messages import in_language
from rulebinder.model import Ref
from rulebinder.web.editions.quotes import answer, quote
from rulebinder.web.output import Output, json_output
from rulebinder.web.site import Site
from rulebinder.web.templating import with_root


def outputs(site: Site) -> Iterator[Output]:
    history = site.history
    pins = [_Pins(site, name) for name in history.names]
    for book in dict.fromkeys([*site.compendium.books_by_id, *(ref.book for ref in history.former_ids)]):
        yield json_output(f"changes/pins/{book}.json", partial(_index, site, pins, book))
        for each in pins:
            yield json_output(f"changes/pins/{book}/{each.name}.json", partial(each.wordings, book))


def _index(site: Site, pins: list["_Pins"], book: str) -> object:
    """For each edition, oldest first: the ids that read as they did, and how to cite each that does not."""
    leads = {
        ref.id: str(fate)
        for ref, fate in site.history.former_ids.items()
        if ref.book == book and isinstance(fate, Ref)
    }
    with in_language(site.compendium.language_of(book)):
        return [
            {"name": each.name, "same": each.same(book), "changed": each.citations(book), "leads": leads}
            for each in pins
        ]


class _Pins:
    """What the ids of each book, past and present, meant in one edition."""

    def __init__(self, site: Site, name: str) -> None:
        self._site, self.name = site, name

    def same(self, book: str) -> list[str]:
        changed = self._changed(book)
        return [ref.id for ref in self._held.get(book, {}) if ref not in changed]

    def citations(self, book: str) -> dict[str, dict[str, str]]:
        return {ref.id: self._citation(record) for ref, record in self._changed(book).items()}

    def _citation(self, record: Record) -> dict[str, str]:
        site, comparison = self._site, self._site.history.since(self.name)
        then, fate = comparison.before, comparison.fates[record.ref]
        today = site.presenter.describe(site.compendium.entries[fate]) if isinstance(fate, Ref) else None
        return {"title": then.title_of(record), "quote": quote(record, then, today)}

    def wordings(self, book: str) -> dict[str, str]:
        """HTML, with links from the site's root."""
        comparison = self._site.history.since(self.name)
        with in_language(self._site.compendium.language_of(book)):
            render = partial(self._site.templates.render, "editions/pinned.html", answer=answer)
            return {
                ref.id: with_root(render(cited=ref, record=record, comparison=comparison), "./")
                for ref, record in self._changed(book).items()
            }

    @cached_property
    def _held(self) -> Mapping[str, Mapping[Ref, Record]]:
        records = self._site.history.since(self.name).before.records
        books: dict[str, dict[Ref, Record]] = {}
        for cited, ref in sorted(self._site.history.held_in(self.name).items()):
            books.setdefault(cited.book, {})[cited] = records[ref]
        return books

    def _changed(self, book: str) -> Mapping[Ref, Record]:
        return {ref: record for ref, record in self._held.get(book, {}).items() if self._differs(ref, record)}

    def _differs(self, cited: Ref, record: Record) -> bool:
        """Whether the page that an id now leads to says anything but what the edition said."""
        history = self._site.history
        comparison = history.since(self.name)
        if history.former_ids.get(cited, cited) != comparison.fates[record.ref]:
            return True
        return any(
            each.changes_the_rules
            or ("moved" in each.verdicts and each.before is not None and each.before.ref != record.ref)
            for each in comparison.touching(record)
        )

"""What a page needs to show a citation as an edition worded it. Only wording that has changed is sent."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial

from rulebinder.editions import Comparison, Record
from rulebinder.model import Ref, grouped
from rulebinder.web.editions.quotes import answer, quote
from rulebinder.web.output import Output, json_output
from rulebinder.web.site import Site
from rulebinder.web.templating import with_root


def outputs(site: Site) -> Iterator[Output]:
    pins = [_Pins(site, name) for name in site.history.names]
    for book in site.history.former_ids_by_book:
        language = site.compendium.language_of(book)
        yield json_output(f"changes/pins/{book}.json", partial(_index, pins, book), language)
        for each in pins:
            yield json_output(f"changes/pins/{book}/{each.name}.json", partial(each.wordings, book), language)


class _Pins:
    """What the ids of each book, past and present, meant in one edition."""

    def __init__(self, site: Site, name: str) -> None:
        self._site, self.name = site, name

    def summary(self, book: str) -> object:
        """The ids that read as they did, how to cite each that does not, and where each former id leads."""
        changed, former = self._changed(book), self._site.history.former_ids_by_book[book]
        return {
            "name": self.name,
            "same": [ref.id for ref, _record in self._held.get(book, ()) if ref not in changed],
            "changed": {ref.id: self._citation(record) for ref, record in changed.items()},
            "leads": {id_: str(fate) for id_, fate in former.items() if isinstance(fate, Ref)},
        }

    def wordings(self, book: str) -> dict[str, str]:
        """HTML, with links from the site's root."""
        render = partial(self._site.templates.render, "editions/pinned.html", answer=answer)
        return {
            ref.id: with_root(render(cited=ref, record=record, comparison=self._since), "./")
            for ref, record in self._changed(book).items()
        }

    @cached_property
    def _since(self) -> Comparison:
        return self._site.history.since(self.name)

    @cached_property
    def _held(self) -> Mapping[str, list[tuple[Ref, Record]]]:
        held = sorted(self._site.history.held_in(self.name).items())
        return grouped((cited.book, (cited, self._since.before.records[ref])) for cited, ref in held)

    def _citation(self, record: Record) -> dict[str, str]:
        site, then, fate = self._site, self._since.before, self._since.fates[record.ref]
        today = site.presenter.describe(site.compendium.entries[fate]) if isinstance(fate, Ref) else None
        return {"title": then.title_of(record), "quote": quote(record, then, today)}

    def _changed(self, book: str) -> Mapping[Ref, Record]:
        return {ref: record for ref, record in self._held.get(book, ()) if self._differs(ref, record)}

    def _differs(self, cited: Ref, record: Record) -> bool:
        """Whether the page that an id now leads to says anything but what the edition said."""
        return self._site.history.former_ids.get(cited, cited) != self._since.fates[record.ref] or any(
            each.changes_the_rules
            or ("moved" in each.verdicts and each.before and each.before.ref != record.ref)
            for each in self._since.touching(record)
        )


def _index(pins: list[_Pins], book: str) -> object:
    return [each.summary(book) for each in pins]

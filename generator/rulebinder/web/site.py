"""All that a site is made from."""

from dataclasses import dataclass, field

from rulebinder.editions import History
from rulebinder.messages import Language, current_language
from rulebinder.model import Compendium, LinkPictures, Ref
from rulebinder.odds import Figures
from rulebinder.presentation import Presenter
from rulebinder.web import paths
from rulebinder.web.templating import Templates


@dataclass(frozen=True, eq=False)
class Site:
    compendium: Compendium
    figures: Figures
    history: History
    printed: frozenset[str] = frozenset()
    """The PDFs that the site will hold, as paths such as `print/BOOK-sheet-a4.pdf`. No other is linked to."""
    link_pictures: LinkPictures = field(default_factory=dict)
    _templates: dict[Language, Templates] = field(default_factory=dict, init=False)

    @property
    def presenter(self) -> Presenter:
        return self.history.presenter

    def url_of(self, ref: Ref) -> str:
        """An entry's place in its chapter or glossary, from the site's root, with its fragment."""
        return paths.entry(self.compendium, self.compendium.entries[ref])

    @property
    def templates(self) -> Templates:
        """A set to each language, since they keep what they have drawn."""
        language = current_language()
        if language not in self._templates:
            self._templates[language] = Templates(self.presenter, site=self)
        return self._templates[language]

"""Cards: `contents` says what each holds, `fitting` sets its faces, and `pages` puts those on paper."""

from rulebinder.paper.cards.contents import cards_data
from rulebinder.paper.cards.pages import card_pdfs, card_pictures
from rulebinder.paper.cards.stock import CardStock

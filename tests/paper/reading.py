"""Read a PDF back, as a person with a ruler would."""

import io
from functools import cached_property
from itertools import pairwise

import pdfplumber
import pypdf
import pypdfium2
import zxingcpp

MM = 72 / 25.4
PAGE_SIZES = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
CARD = (63 * MM, 88 * MM)
CARD_SIZES = {"poker": (63, 88), "tarot": (70, 120), "a6": (105, 148)}


def squeezed(text):
    """Without white space, so that it does not matter where lines were broken."""
    return "".join(text.split())


class Printed:
    def __init__(self, data):
        self.data = data

    @cached_property
    def texts(self):
        """Each page's words, on one line."""
        pages = pypdfium2.PdfDocument(self.data)
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]

    @property
    def text(self):
        return " ".join(self.texts)

    @cached_property
    def pages(self):
        return pdfplumber.open(io.BytesIO(self.data)).pages

    @cached_property
    def structure(self):
        return pypdf.PdfReader(io.BytesIO(self.data))

    @cached_property
    def cards(self):
        """Each card's outline and the characters whose middles are in it."""
        return [
            (outline, [char for char in page.chars if holds(outline, char)])
            for page in self.pages
            for outline in page.rects
            if (round(outline["width"] / MM), round(outline["height"] / MM)) in CARD_SIZES.values()
        ]

    @property
    def card_texts(self):
        return [squeezed("".join(char["text"] for char in chars)) for _, chars in self.cards]

    def codes(self):
        """What its QR codes say, at the resolution of a poor printer."""
        pictures = (page.render(scale=150 / 72).to_pil() for page in pypdfium2.PdfDocument(self.data))
        return [
            code.text for picture in pictures for code in zxingcpp.read_barcodes(picture, zxingcpp.QRCode)
        ]

    def links(self):
        """Where each link leads: a web address, or a page counted from 0."""
        found = []
        for link in (each.get_object() for page in self.structure.pages for each in page.annotations or ()):
            if "/A" in link:
                found.append(link["/A"]["/URI"])
            else:
                place = link["/Dest"]
                page = self.structure.named_destinations[place].page if isinstance(place, str) else place[0]
                found.append(self.structure.get_page_number(page.get_object()))
        return found

    def assert_legible(self, least=7):
        """No character is under `least` points, on top of another, in the page's margin or off its card."""
        for page in self.pages:
            chars = [char for char in page.chars if char["text"].strip()]
            assert min(char["size"] for char in chars) >= least - 0.01
            _assert_inside({"x0": 0, "top": 0, "x1": page.width, "bottom": page.height}, chars, 6.35 * MM)
            _assert_apart(chars)
        for outline, chars in self.cards:
            _assert_inside(outline, [char for char in chars if char["text"].strip()], 2.5 * MM)
        if self.cards:
            assert sum(len(chars) for _, chars in self.cards) == sum(len(page.chars) for page in self.pages)


def holds(box, char):
    across, down = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
    return box["x0"] <= across < box["x1"] and box["top"] <= down < box["bottom"]


def _assert_inside(box, chars, margin):
    outside = [
        char["text"]
        for char in chars
        if min(char["x0"] - box["x0"], box["x1"] - char["x1"]) < margin
        or min(char["top"] - box["top"], box["bottom"] - char["bottom"]) < margin
    ]
    assert not outside


def _assert_apart(chars):
    for offset in (0, 2):
        lines = {}
        for char in chars:
            lines.setdefault((char["bottom"] + offset) // 4, []).append(char)
        for line in lines.values():
            for left, right in pairwise(sorted(line, key=lambda char: char["x0"])):
                assert left["x1"] - right["x0"] < 0.22 * left["size"], (
                    left["text"],
                    right["text"],
                    left["top"],
                )

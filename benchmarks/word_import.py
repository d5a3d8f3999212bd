"""Importing a long Word file, against mammoth's conversion of it alone, in CPU time.

Run `python -m benchmarks.word_import`.
"""

import io
import random
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import docx
import mammoth

from rulebinder.importer import import_book

WORDS = 'the a model unit may must move shoot roll D6 within 3" of cover wound save 4+ enemy turn (see above)'
ROUNDS = 3


def rulebook(rules: int, words_in_a_run: int) -> bytes:
    """Chapters of rules, with bold words, lists and tables."""
    chance, document = random.Random(1), docx.Document()

    def phrase(most: int) -> str:
        return " ".join(chance.choices(WORDS.split(), k=chance.randint(2, most)))

    for number in range(rules):
        if number % 20 == 0:
            document.add_heading(f"Chapter {number // 20 + 1}", 1)
        document.add_heading(f"Rule {number + 1}", 2)
        for _ in range(3):
            paragraph = document.add_paragraph("Then ")
            for _ in range(5):
                run = paragraph.add_run(f"{phrase(words_in_a_run)} ")
                run.bold, run.font.name = chance.random() < 0.15, "Calibri"
        for _ in range(3):
            document.add_paragraph(f"Take {phrase(12)}.", "List Bullet")
        if number % 5 == 0:
            for score, row in enumerate(document.add_table(7, 2).rows):
                row.cells[0].text, row.cells[1].text = (str(score), phrase(8)) if score else ("D6", "Result")
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def measure(name: str, data: bytes) -> None:
    size = zipfile.ZipFile(io.BytesIO(data)).getinfo("word/document.xml").file_size
    theirs, ours = [], []
    for _ in range(ROUNDS):
        with TemporaryDirectory() as folder:
            path = Path(folder, "rules.docx")
            path.write_bytes(data)
            start = time.process_time()
            mammoth.convert_to_html(io.BytesIO(data))
            middle = time.process_time()
            import_book([path], Path(folder, "content"), "rules")
            theirs.append(middle - start)
            ours.append(time.process_time() - middle)
    ratio = min(ours) / min(theirs)
    print(f"| {name}, {size / 1e6:.1f} MB of XML | {min(ours):.1f} s | {min(theirs):.1f} s | {ratio:.2f}× |")


if __name__ == "__main__":
    measure("Short runs of text, as much editing leaves", rulebook(300, 12))
    measure("Long runs of text", rulebook(200, 80))

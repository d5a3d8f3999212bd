"""Importing a long Word file, against mammoth's conversion of it alone, in CPU time.

Run `python benchmarks/word_import.py [MEGABYTES OF XML]`.
"""

import io
import random
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import docx
import mammoth

from rulebinder.importer import import_book

WORDS = 'the a model unit may must move shoot roll D6 within 3" of cover wound save 4+ enemy turn (see above)'
ROUNDS = 3


def rulebook(megabytes: float) -> bytes:
    """Chapters of rules, with bold words, lists and tables. Word divides its runs about this finely."""
    chance, document, size = random.Random(1), docx.Document(), 0

    def phrase(most: int) -> str:
        return " ".join(chance.choices(WORDS.split(), k=chance.randint(2, most)))

    for number in range(10**6):
        before = len(document.element.body) - 1
        if number % 20 == 0:
            document.add_heading(f"Chapter {number // 20 + 1}", 1)
        document.add_heading(f"Rule {number + 1}", 2)
        for _ in range(3):
            paragraph = document.add_paragraph("Then ")
            for _ in range(5):
                run = paragraph.add_run(f"{phrase(12)} ")
                run.bold, run.font.name = chance.random() < 0.15, "Calibri"
        for _ in range(3):
            document.add_paragraph(f"Take {phrase(12)}.", "List Bullet")
        if number % 5 == 0:
            for score, row in enumerate(document.add_table(7, 2).rows):
                row.cells[0].text, row.cells[1].text = (str(score), phrase(8)) if score else ("D6", "Result")
        # Each element's XML repeats the document's namespaces, which the file does not.
        size += sum(
            len("".join(each.xml.partition(">")[2].split("\n  ")))
            for each in document.element.body[before:-1]
        )
        if size > megabytes * 1.4e6:
            break
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def main() -> None:
    data = rulebook(float(sys.argv[1]) if len(sys.argv) > 1 else 1)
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
    print(
        f"{size / 1e6:.1f} MB of XML: mammoth alone {min(theirs):.2f} s, the whole import {min(ours):.2f} s"
    )
    print(f"{min(ours) / min(theirs):.2f}× mammoth")


if __name__ == "__main__":
    main()

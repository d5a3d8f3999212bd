"""What several of the importer's tests need."""

import base64
import io
import zipfile

from rulebinder.model import plain_line
from tests.entry_text import links_in

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def saved(document, extra=None):
    stream = io.BytesIO()
    document.save(stream)
    with zipfile.ZipFile(stream, "a", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (extra or {}).items():
            archive.writestr(name, data)
    return {"rules.docx": stream.getvalue()}


def rows_of(table):
    return [
        [plain_line(row.heading), *(plain_line(cell.inlines) for cell in row.cells)] for row in table.rows
    ]


def links_of(entry):
    return [ref.id for ref in links_in(entry)]

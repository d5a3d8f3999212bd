"""What several of the importer's tests need."""

import base64

from rulebinder.model import plain_line
from tests.entry_text import links_in

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def rows_of(table):
    return [
        [plain_line(row.heading), *(plain_line(cell.inlines) for cell in row.cells)] for row in table.rows
    ]


def links_of(entry):
    return [ref.id for ref in links_in(entry)]

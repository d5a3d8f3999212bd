"""Unpacks a zip archive in memory, within limits."""

import io
import zipfile
import zlib

from rulebinder.importer.document import Document

MAX_PARTS = 5000
DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError)


def unpacked(data: bytes, document: Document, *, limit_mb: int) -> dict[str, bytes]:
    """No more of a part is unpacked than the archive declares, so a false size gains nothing."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        refuse_over(len(parts), MAX_PARTS, f"{MAX_PARTS} parts", document)
        refuse_over(sum(part.file_size for part in parts), limit_mb << 20, f"{limit_mb} MB", document)
        if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
            raise zipfile.BadZipFile
        return {part.filename: archive.open(part).read(part.file_size) for part in parts}


def refuse_over(size: int, limit: int, what: str, document: Document) -> None:
    if size > limit:
        cause = f"this file unpacks to more than the limit of {what}"
        raise document.refusal(cause, "divide it into smaller files")

"""What every kind of file is read into."""

from rulebinder.importer.document.document import Document, excerpt
from rulebinder.importer.document.findings import Finding, Weight

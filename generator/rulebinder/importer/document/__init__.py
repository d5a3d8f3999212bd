"""What every kind of file is read into."""

from rulebinder.importer.document.document import Document, Finding, Weight

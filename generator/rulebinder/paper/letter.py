"""An A4 booklet cut down to Letter, so that it need not be set twice."""

import io

LETTER = (0, 0, 612, 792)


def on_letter(a4: bytes) -> bytes:
    """The same pages, 6 mm wider at the right and 18 mm shorter at the top.

    The pages are appended anew, as the PDF standard allows. pypdf's writer first reads every tag of the
    book, even for such an update, which takes nearly twice as long as Typst took to set it.
    """
    from pypdf import PdfReader
    from pypdf.generic import NameObject, NumberObject, RectangleObject

    # Unless it is strict, the reader first looks at every object, to see whether the file needs mending.
    reader, letter = PdfReader(io.BytesIO(a4), strict=True), io.BytesIO()
    letter.write(a4 + b"\n")
    offsets = b""
    for page in reader.pages:
        where = page.indirect_reference
        assert where
        page.mediabox = RectangleObject(LETTER)
        offsets += b"%d 1\n%010d %05d n \n" % (where.idnum, letter.tell(), where.generation)
        letter.write(b"%d %d obj\n" % (where.idnum, where.generation))
        page.write_to_stream(letter)
        letter.write(b"\nendobj\n")
    start = letter.tell()
    letter.write(b"xref\n0 1\n0000000000 65535 f \n%btrailer\n" % offsets)
    reader.trailer[NameObject("/Prev")] = NumberObject(int(a4.rpartition(b"startxref")[2].split()[0]))
    reader.trailer.write_to_stream(letter)
    letter.write(b"\nstartxref\n%d\n%%%%EOF\n" % start)
    return letter.getvalue()

"""Bytes to text, however the file was saved."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Undecodable(ValueError):
    def __init__(self, cause: str, line: int = 1) -> None:
        super().__init__(cause)
        self.line = line


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, and end every line with a plain newline.

    A file that mixes UTF-8 with another encoding is refused, since either reading would garble part of it.
    """
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Undecodable(f"this line is not {encoding.removesuffix('-sig').upper()} text", line) from None
    return re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:2000]
    if start.count(0) * 4 > len(start):
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    valid = data.decode("utf-8", errors="ignore").encode()
    # By chance, a Windows-1252 file may hold a few pairs of bytes that are valid UTF-8.
    accented_as_utf8 = len(re.findall(rb"[\xc2\xc3\xe2]", valid))
    return "utf-8" if len(valid) == len(data) or accented_as_utf8 else "windows-1252"

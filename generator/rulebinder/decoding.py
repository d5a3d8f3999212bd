"""Bytes to text, for every file that a person may have saved."""

import re
from json import detect_encoding

from bs4.dammit import UnicodeDammit

# Nearly any bytes pass for Windows-1252. No language that is saved in it writes these.
_SIGN = "[\xa0-¿Œ-™]"
_GARBLED = re.compile(
    rf"\0|\b[À-ÿ]{{3,}}\b|(?:[ÂÃ]|[a-z][Ä-Þ]|â{_SIGN}|[Ä-ï]{_SIGN}+[Ä-ï]){_SIGN}|[a-z][³¹¿][a-z]"
)


class Undecodable(ValueError):
    hint = "save the file as UTF-8"

    def __init__(self, data: bytes) -> None:
        super().__init__("this line is not UTF-8 text, and the file is not UTF-16 or Windows-1252 either")
        self.line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1


def decode(data: bytes) -> str:
    """Read Unicode or Windows-1252, with plain newlines. Any other encoding is refused, not guessed at.

    charset_normalizer would guess, and takes some short UTF-8 files for UTF-16.
    """
    if not data:
        return ""
    found = UnicodeDammit(data, user_encodings=[detect_encoding(data), "windows-1252"])
    text, encoding = found.unicode_markup or "", found.original_encoding or "utf-8"
    readable = not _GARBLED.search(text) if encoding == "windows-1252" else encoding.startswith("utf-")
    if not readable or found.contains_replacement_characters:
        raise Undecodable(data)
    return re.sub(r"\r(?:\r*\n)?", "\n", text).replace("\ufeff", "")

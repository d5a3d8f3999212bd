"""Where `rulebinder print` puts what it makes."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from rulebinder.cli.shared import Failure

_OF_A_CARD = re.compile(r"([^.]+)(\.\d+)?(\.back)?\.png")


def means_a_folder(typed: str) -> bool:
    """One that is there already, or a new name that has no ending such as `.pdf`."""
    out = Path(typed)
    return out.is_dir() or (not os.path.lexists(out) and (not out.suffix or typed.endswith(("/", os.sep))))


def write_pictures(folder: Path, pictures: Mapping[str, bytes]) -> None:
    """Faces that these cards no longer have are removed. Every other file in the folder is left alone."""
    for name, picture in pictures.items():
        write_whole(folder / name, picture)
    for path in folder.glob("*.png"):
        face = _OF_A_CARD.fullmatch(path.name)
        if face and f"{face[1]}.png" in pictures and path.name not in pictures:
            path.unlink()


def check_pdf_destination(out: Path) -> None:
    if out.is_dir():
        raise Failure(f"{out} is a folder", f"name a file, such as --out {out / 'rules.pdf'}")
    if out.suffix.lower() == ".png":
        hint = f"for a PNG of each card, use --layout cards and name a folder: --out {out.with_suffix('')}"
        raise Failure(f"{out} would hold a PDF", hint)
    if out.suffix.lower() != ".pdf" and out.is_file() and out.stat().st_size:
        with out.open("rb") as existing:
            if existing.read(4) != b"%PDF":
                raise Failure(
                    f"{out} is not a PDF, and would be overwritten", "name a file that ends in .pdf"
                )


def write_whole(out: Path, data: bytes) -> None:
    """A file is replaced in one step, so a failure leaves the old one. A pipe is written as it is."""
    if out.exists() and not out.is_file():
        out.write_bytes(data)
        return
    target = Path(os.path.realpath(out))
    if target.is_symlink():
        raise Failure(f"{out} is a link that leads nowhere", "remove the link, or choose another --out")
    part = target.with_name(f".rulebinder-{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            part.write_bytes(data)
            part.replace(target)
        finally:
            part.unlink(missing_ok=True)
    except OSError as error:
        raise Failure(f"{out} cannot be written: {error.strerror}") from None

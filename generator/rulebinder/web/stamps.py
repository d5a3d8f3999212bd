"""Short hashes, by which the service worker tells one build's files from another's."""

from hashlib import sha256

from rulebinder._shipped import SHIPPED


def stamp(*pieces: bytes) -> str:
    return sha256(b"\0".join(pieces)).hexdigest()[:16]


def overrides() -> dict[str, bytes]:
    """The files of `site_overrides/`, without the hidden ones, which MkDocs does not publish."""
    folder = SHIPPED / "site_overrides"
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file())
    return {path: (folder / path).read_bytes() for path in paths}

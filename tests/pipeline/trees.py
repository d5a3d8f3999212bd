"""Compare folders."""

from hashlib import sha256


def fingerprints(folder):
    """A digest of each file, by its path inside the folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): sha256(path.read_bytes()).hexdigest() for path in files}

"""Packs the installed Rulebinder as a wheel, so that a new compendium can be built where it is published."""

import zipfile
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel.wheelfile import WheelFile

from rulebinder._shipped import SHIPPED
from rulebinder.starter.folders import files_under

_PACKAGE = Path(__file__).resolve().parent.parent
_BESIDE_THE_CODE = ("mkdocs.yml", "content", "site_overrides")
_WHEEL = "Wheel-Version: 1.0\nGenerator: rulebinder\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> tuple[str, bytes]:
    """The wheel's file name and bytes. It is the same from a checkout as from an installed wheel."""
    installed = distribution("rulebinder")
    stem = f"rulebinder-{installed.version}"
    files = {f"rulebinder/{name}": data for name, data in files_under(_PACKAGE, _PACKAGE)}
    for shipped in _BESIDE_THE_CODE:
        files |= {
            f"rulebinder/_bundled/{name}": data for name, data in files_under(SHIPPED / shipped, SHIPPED)
        }
    licences = (f"licenses/{name}" for name in installed.metadata.get_all("License-File", ()))
    for name in ("METADATA", "entry_points.txt", *licences):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _WHEEL.encode()
    files = dict(sorted(files.items(), key=lambda file: file[0].split("/")))
    with TemporaryDirectory() as temporary:
        path = Path(temporary, f"{stem}-py3-none-any.whl")
        with WheelFile(path, "w") as wheel:
            for name, data in files.items():
                undated = zipfile.ZipInfo(name)
                undated.external_attr = 0o100644 << 16
                wheel.writestr(undated, data, zipfile.ZIP_DEFLATED)
        return path.name, path.read_bytes()

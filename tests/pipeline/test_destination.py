import tempfile
from pathlib import Path

import pytest

from rulebinder.pipeline.destination import MARKER, replacing


@pytest.mark.parametrize("out", ["site", ".", "../site", "public/rules"])
def test_a_relative_folder_is_replaced(out, tmp_path, monkeypatch):
    # As from Python 3.12, whichever Python runs the tests.
    mkdtemp = tempfile.mkdtemp
    monkeypatch.setattr(tempfile, "mkdtemp", lambda **options: str(Path(mkdtemp(**options)).resolve()))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")

    for name in ("first.html", "second.html"):
        with replacing(Path(out)) as folder:
            (folder / name).touch()
    assert sorted(path.name for path in Path(out).iterdir()) == [MARKER, "second.html"]

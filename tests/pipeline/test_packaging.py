"""Rulebinder, installed away from its checkout, builds a user's folder."""

import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.conftest import ROOT

SHIPPED = (
    "generator",
    "content",
    "site_overrides",
    "mkdocs.yml",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    "NOTICE.md",
)


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def as_wheel(checkout):
    run(sys.executable, "-m", "build", "--no-isolation", cwd=checkout)
    return next(checkout.glob("dist/*.whl"))


def as_git_url(checkout):
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-m",
        "All",
        cwd=checkout,
    )
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_rulebinder_builds_a_users_folder(package, example, tmp_path):
    checkout, environment = tmp_path / "checkout", tmp_path / "environment"
    checkout.mkdir()
    for name in SHIPPED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, checkout / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, checkout)
    # It borrows this environment's libraries. A plain path does not bring the editable install along.
    venv.create(environment)
    (next(environment.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python, command = environment / "bin/python", environment / "bin/rulebinder"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *offline, package(checkout), cwd=tmp_path)
    shutil.rmtree(checkout)
    assert str(environment) in run(
        python, "-c", "import rulebinder; print(rulebinder.__file__)", cwd=tmp_path
    )

    run(command, "build", example, cwd=tmp_path)
    assert (tmp_path / "site/print/harbour-skirmish-cards-a4.pdf").is_file()
    run(command, "new", "club", "--with", "warmaster-terrain", cwd=tmp_path)
    run(command, "build", "--no-print", cwd=tmp_path / "club")
    assert (tmp_path / "club/site/r/warmaster-terrain/marsh/index.html").is_file()

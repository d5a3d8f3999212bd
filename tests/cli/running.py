"""Run the command, letting any traceback fail the test."""

from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder


def run(*words):
    return CliRunner().invoke(rulebinder, list(map(str, words)), catch_exceptions=False)

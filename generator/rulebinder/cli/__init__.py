"""The command line: arguments, progress and messages. The commands are public; this package is private."""

from rulebinder.cli.commands import main

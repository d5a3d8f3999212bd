"""`rulebinder odds`: the odds of an expression, or of a mechanic or roll table in a book."""

import re
from pathlib import Path

import click

from rulebinder.cli.shared import content_option, say
from rulebinder.model import ID_PATTERN

_FLAG = re.compile(r"(?!-d[f]\b)--?[a-z][a-z-]*(=.*)?", re.IGNORECASE | re.DOTALL)
_TAKE_A_VALUE = ("--content", "--set")


class _Command(click.Command):
    """Takes `-D6+7` as an expression, where click would see unknown flags."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for place, word in enumerate(args):
            is_value = place > 0 and args[place - 1] in _TAKE_A_VALUE
            if word.startswith("-") and "--" not in args and not is_value and not _FLAG.fullmatch(word):
                args = [*args[:place], *args[place + 1 :], "--", word]
                break
        return super().parse_args(ctx, args)


@click.command("odds", cls=_Command)
@click.argument("question", metavar="EXPRESSION|BOOK/ID")
@content_option
@click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="Set an input of the mechanic.")
@click.option("--json", "as_json", is_flag=True, help="Print every outcome with its exact fraction, as JSON.")
def odds(question: str, content: Path | None, settings: tuple[str, ...], as_json: bool) -> None:
    """Work out exact odds.

    \b
      rulebinder odds "2D6 <= 7"
      rulebinder odds BOOK/ID
      rulebinder odds BOOK/ID --set strength=3 --json
    """
    from rulebinder.cli.odds_answers import of_entry, of_expression

    if re.fullmatch(f"{ID_PATTERN}/{ID_PATTERN}", question):
        say(of_entry(question, content, settings, as_json))
    else:
        say(of_expression(question, settings, as_json))

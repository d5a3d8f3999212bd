"""Writes down the working of a replay, with brackets only where a reader needs them."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from rulebinder.dice.language.operations import NOT, Operation
from rulebinder.dice.language.syntax import Keep
from rulebinder.messages import N_, _, ngettext
from rulebinder.spelling import spell


class Grip(IntEnum):
    """How firmly a piece of working holds together, loosest first."""

    PHRASE = 0
    OR = 1
    AND = 2
    COMPARISON = 3
    SUM = 4
    PRODUCT = 5
    WHOLE = 6


class Worked(NamedTuple):
    """An outcome, and how it came about."""

    value: Any
    text: str
    grip: Grip = Grip.WHOLE

    def within(self, grip: Grip) -> str:
        """The text as a part of something that holds this firmly."""
        return self.text if self.grip >= grip else f"({self.text})"

    @property
    def verdict(self) -> str:
        """The text with its outcome, unless it already gives that."""
        outcome = plain(self.value).text
        says_it = self.text == outcome or (self.grip is Grip.WHOLE and self.text.endswith(f" ({outcome})"))
        return self.text if says_it else f"{self.text}: {outcome}"


def plain(value: Any) -> Worked:
    if isinstance(value, bool):
        return Worked(value, _("yes") if value else _("no"))
    if isinstance(value, list):
        return held(value)
    if isinstance(value, tuple):
        return Worked(value, ", ".join(f"{count} × {_run(first, last)}" for count, first, last in value))
    text = spell(value)
    return Worked(value, text if isinstance(value, str) else text.replace("-", "−"))


def _run(first: Any, last: Any) -> str:
    return plain(first).text if first == last else f"{plain(first).text}–{plain(last).text}"


def held(faces: list[Any]) -> Worked:
    """A hand is a list here, in the order in which it came, and a deck is a tuple of runs."""
    return Worked(faces, ", ".join(plain(face).text for face in faces) or _("nothing"), Grip.PHRASE)


def shown(value: Any) -> Any:
    """What a step gives, as a number, a test or words."""
    return plain(value).text if isinstance(value, list | tuple) else value


def _as_read(items: str) -> str:
    return items.replace("..", "–").replace('"', "").replace("_", " ")


def among(face: Worked, items: str, answer: bool) -> Worked:
    text = _("{face} is one of {list}", face=face.within(Grip.SUM), list=_as_read(items))
    return Worked(answer, text, Grip.PHRASE)


def asked(function: str, items: str, faces: list[Any], answer: int) -> Worked:
    wording = {
        "how_many": N_("number of {faces} among {hand}"),
        "total": N_("total of {hand}"),
        "highest": N_("highest of {hand}"),
        "lowest": N_("lowest of {hand}"),
        "most_alike": N_("most alike among {hand}"),
    }
    counted = f" {_('or')} ".join(each.strip() for each in _as_read(items).split(","))
    text = _(wording[function]).format(faces=counted, hand=held(faces).text)
    return Worked(answer, f"{text}: {plain(answer).text}", Grip.PHRASE)


def removed(damage: Sequence[Worked], wounds: int) -> Worked:
    """The damage done to each model in turn."""
    models: list[list[Worked]] = [[]]
    for each in damage:
        models[-1].append(each)
        if sum(hit.value for hit in models[-1]) >= wounds:
            models.append([])
    sums = [summed(hits, [1] * len(hits)) for hits in models if hits]
    tests = [Worked(each.value >= wounds, f"{each.within(Grip.SUM)} ≥ {wounds}") for each in sums]
    return counted(tests)


def named(name: str, value: Any) -> Worked:
    """A number speaks for itself, but a bare "no" would not say what it answers."""
    bare = plain(value)
    return bare if type(value) is int else Worked(value, f"{name.replace('_', ' ')} ({bare.text})")


def applied(operation: Operation, parts: Sequence[Worked]) -> Worked:
    value, template = operation.function(*(part.value for part in parts)), _(operation.template)
    match operation.form:
        case "comparison":
            return Worked(value, template.format(*(part.within(Grip.SUM) for part in parts)), Grip.COMPARISON)
        case "product":
            text = template.format(parts[0].within(Grip.PRODUCT), parts[1].within(Grip.WHOLE))
            return Worked(value, text, Grip.PRODUCT)
        case "prefix":
            inner = f"({parts[0].text})" if parts[0].text.startswith("−") else parts[0].within(Grip.WHOLE)
            return Worked(value, template.format(inner), Grip.COMPARISON if operation is NOT else Grip.WHOLE)
        case "function":
            return Worked(value, template.format(", ".join(part.within(Grip.OR) for part in parts)))
        case "silent":
            return parts[0]._replace(value=value)
    return plain(value)


def summed(parts: Sequence[Worked], signs: Sequence[int]) -> Worked:
    """`7 + −2` is written `7 − 2`."""
    if len(parts) < 2:
        return parts[0] if parts else plain(0)
    pieces = [parts[0].within(Grip.SUM)]
    for sign, part in zip(signs[1:], parts[1:], strict=True):
        text = part.within(Grip.PRODUCT)
        if text.startswith("−"):
            text, sign = (text[1:], -1) if sign > 0 else (f"({text})", -1)
        pieces.append(f"{'+' if sign > 0 else '−'} {text}")
    return Worked(
        sum(sign * part.value for sign, part in zip(signs, parts, strict=True)), " ".join(pieces), Grip.SUM
    )


def joined(parts: Sequence[Worked], word: str) -> Worked:
    """The tests of an `and` or `or` that were taken. The last one settled it."""
    if len(parts) == 1:
        return parts[0]
    between = _("or") if word == "or" else _("and")
    text = f" {between} ".join(part.within(Grip.AND) for part in parts)
    return Worked(parts[-1].value, text, Grip.OR if word == "or" else Grip.AND)


def chosen(tests: Sequence[Worked], branch: Worked) -> Worked:
    if not tests:
        return branch
    reasons = "; ".join(test.verdict for test in tests)
    return Worked(
        branch.value, _("{tests}, so {result}", tests=reasons, result=branch.within(Grip.OR)), Grip.PHRASE
    )


def counted(tests: Sequence[Worked]) -> Worked:
    if not tests:
        return plain(0)
    return Worked(sum(test.value for test in tests), "; ".join(test.verdict for test in tests), Grip.PHRASE)


def kept(rolls: Sequence[Worked], keep: Keep) -> Worked:
    if not rolls:
        return plain(0)
    number = keep.of(len(rolls))
    value = sum(sorted((roll.value for roll in rolls), reverse=keep.highest)[:number])
    dice = ", ".join(roll.within(Grip.SUM) for roll in rolls)
    if keep.highest:
        text = ngettext("highest of {dice}", "highest {count} of {dice}", number, dice=dice)
    else:
        text = ngettext("lowest of {dice}", "lowest {count} of {dice}", number, dice=dice)
    return Worked(value, text, Grip.PHRASE)


def rerolled(rolls: Sequence[Worked]) -> Worked:
    if len(rolls) == 1:
        return rolls[0]
    return Worked(
        rolls[-1].value, f", {_('rerolled')}: ".join(roll.within(Grip.OR) for roll in rolls), Grip.PHRASE
    )

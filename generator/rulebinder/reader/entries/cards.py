"""What goes on a rule's card."""

import re
from collections.abc import Mapping

from rulebinder.hints import quoted
from rulebinder.model import Card, Ref
from rulebinder.reader.entries.inputs import name_as_label
from rulebinder.reader.layers.merging import scalars_in
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.schema.fields import read_yes_or_no
from rulebinder.reader.schema.keys import WrittenRule
from rulebinder.reader.text.scope import Scope

_SIGN = r"(?<![\w})])[+−-]"
_UNIT = r"""["”″%]|\+(?![\w{])|[cm]m\b"""


def read_card(rule: WrittenRule, values: Mapping[str, str], scope: Scope) -> Card:
    """`values` are the rule's, as they are shown."""
    card = rule.card
    _warn_of_signs(rule, values, scope)
    given = {str(name): scope.title(each) for name, each in card.numbers.items()} if card else {}
    numbers = tuple(
        (scope.title(label), (given or values)[name]) for name, label in number_labels(rule).items()
    )
    if card is None:
        return Card(numbers=numbers)
    for label, amount in card.numbers.items():
        if not amount:
            scope.problems.add(label, f"{quoted(label)} has no number", 'give one, such as "{range}"')
    own = [part.id for part in (*rule.tables, *rule.checklists, *rule.odds)]
    cause = "{} is not one of this rule's tables, checklists or odds"
    scope.problems.check_known(
        (n for n in card.own_cards if n.lower() not in own), own, cause, "name one, by its id"
    )
    return Card(
        printed=read_yes_or_no(card.print, "print", scope.problems),
        text=scope.text(card.text),
        numbers=numbers,
        blocks=tuple(dict.fromkeys(read_blocks(card.blocks, scope))),
        own_cards=tuple(dict.fromkeys(Ref(scope.book, each.lower()) for each in card.own_cards)),
    )


def as_worded(name: Scalar, rule: WrittenRule, scope: Scope) -> str:
    """A value with the sign and unit that its rule first writes round it, as in `-{penalty}` or `{gap}"`.

    Editions hold values in this form, so it is fixed. A card's `numbers` say it outright.
    """
    words = "\n".join([rule.summary, rule.text, *(clause.text for clause in rule.clauses)])
    first = re.compile(rf"({_SIGN})?\{{{re.escape(name)}\}}({_UNIT})?")
    mention = first.search(words, words.find(f"{{{name}}}") - 1)
    sign, unit = mention.groups("") if mention else ("", "")
    value = rule.values[name]
    worded = f"{sign}{scope.shown_dice(value)}{unit}"
    if (unit and value.endswith(unit)) or (sign and re.match(_SIGN, value)):
        cause = f"the rule writes {sign}{{{name}}}{unit}, so this reads as {worded}"
        scope.problems.add(value, cause, "give the number alone", warning=True)
    return worded


def _warn_of_signs(rule: WrittenRule, values: Mapping[str, str], scope: Scope) -> None:
    """Only its author knows whether the dash before a labelled value belongs on the card."""
    for name, label in rule.labels.items() if not (rule.card and rule.card.numbers) else ():
        if name in values and (signed := re.search(_SIGN + re.escape(f"{{{name}}}"), _words_of(rule))):
            cause = f"the card shows {quoted(name)} as {values[name]}, which is a guess from {signed[0]}"
            hint = f"in place of this label, write \"card: {{numbers: {{{label}: '{signed[0]}'}}}}\""
            scope.problems.add(name, cause, hint, warning=True)


def _words_of(rule: WrittenRule) -> str:
    return " ".join(scalars_in([rule.summary, rule.text, rule.profile, rule.clauses, rule.tables])).lower()


def read_blocks(ids: list[Scalar], scope: Scope) -> tuple[Ref, ...]:
    """Those of a card or a sheet, less any that a layer has dropped."""
    dropped = {Ref(scope.book, each) for each in scope.files.dropped}
    ids = [each for each in ids if scope.catalogue.ref(each, scope.book) not in dropped]
    return tuple(filter(None, (scope.catalogue.find(each, scope.book, "unknown block") for each in ids)))


def number_labels(rule: WrittenRule) -> dict[str, Scalar]:
    """The label of each number that its card shows, by the number's name.

    A value's name is not a player's word, so it is printed only if nothing else gives the value.
    """
    card = rule.card
    if card and card.numbers:
        return {str(name): rule.labels.get(name) or name for name in card.numbers}
    labels = {str(name): label for name, label in rule.labels.items() if name in rule.values}
    if rule.values and not (card and (card.text or card.blocks)):
        words = _words_of(rule)
        unspoken = (name for name in rule.values if f"{{{name}}}" not in words and name not in labels)
        labels |= {str(name): name.part(name_as_label(name)) for name in unspoken}
    return labels

"""Changes to a rule that would leave an old number in force, though their author meant to change it."""

import re
from collections.abc import Iterable

from rulebinder.hints import quoted
from rulebinder.reader.layers.merging import scalars_in
from rulebinder.reader.nodes import Problems, Scalar
from rulebinder.reader.schema.keys import WrittenRule

_FIGURE = re.compile(r"(?<![\w{.])\d+\b(?![.)] )")


def check_new_values(
    under: WrittenRule, rule: WrittenRule, typed: Iterable[Scalar], problems: Problems
) -> None:
    """One that nothing reads is misspelt, or renamed in the base. `typed` is all the layer's own text."""
    unread = [name for name in rule.values if name not in under.values and not _reads(rule, name)]
    words = " ".join(text for text in typed if text not in unread).lower() if unread else ""
    for name in (name for name in unread if f"{rule.id}.{name}" not in words):
        cause = f"{quoted(rule.id)} has no value {quoted(name)}, and nothing here reads one"
        hint = f"its values are {', '.join(under.values)}" if under.values else "it has none"
        may_be_read = name in re.findall(r"\w+", words)
        problems.add(name, cause, problems.did_you_mean(name, under.values) or hint, warning=may_be_read)


def check_typed_figures(under: WrittenRule, rule: WrittenRule, problems: Problems) -> None:
    """New words with a figure in place of a value change neither the odds nor the rule's other words."""
    kept = {name: value for name, value in under.values.items() if rule.values.get(name) == value}
    clauses = {each.id: each.text for each in under.clauses}
    pairs = [(under.summary, rule.summary), (under.text, rule.text)]
    pairs += ((clauses[each.id], each.text) for each in rule.clauses if each.id in clauses)
    for old, new in (pair for pair in pairs if pair[0] != pair[1]):
        typed = [each for each in _FIGURE.findall(new) if each not in _FIGURE.findall(old)]
        lost = [name for name in kept if f"{{{name}}}" in old and f"{{{name}}}" not in new]
        for name in lost if typed else ():
            if _reads(rule, name) and set(typed).isdisjoint(_FIGURE.findall(kept[name])):
                cause = f"this has {typed[0]} and no {{{name}}}, which is still {kept[name]} elsewhere"
                hint = f'keep {{{name}}} here, and change it under the "values" of {quoted(rule.id)}'
                problems.add(new, cause, hint, warning=True)


def _reads(rule: WrittenRule, name: str) -> bool:
    workings = scalars_in([rule.odds, list(rule.values.values()), list(rule.labels)])
    in_workings = any(name in re.findall(r"\w+", text.lower()) for text in workings)
    return in_workings or any(f"{{{name}}}" in text.lower() for text in scalars_in(rule))

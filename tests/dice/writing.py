"""Short ways to write a mechanic in a test, and to catch what is wrong with one."""

from itertools import product

import pytest

from rulebinder.dice import Definition, DiceError, Input, Mechanic, MechanicErrors, evaluate


def mechanic(result, *inputs, **parts):
    return Mechanic(Definition(result=result, inputs=inputs, **parts))


def span(name, low, high, default=None):
    return Input(name, range(low, high + 1), default)


def chances(subject, **given):
    odds = evaluate(subject) if isinstance(subject, str) else subject.distribution(given)
    return dict(odds.items())


def of_icepool(die):
    return {outcome: chance for outcome, chance in zip(die, die.probabilities(), strict=True) if chance}


def every_case(subject):
    names = [each.name for each in subject.inputs]
    settings = product(*(each.options for each in subject.inputs))
    return [dict(zip(names, setting, strict=True)) for setting in settings]


def faults(result, *inputs, **parts):
    with pytest.raises(MechanicErrors) as caught:
        mechanic(result, *inputs, **parts)
    return caught.value.errors


def fault(result, *inputs, **parts):
    (only,) = faults(result, *inputs, **parts)
    return only


def refusal(subject, **given):
    with pytest.raises(DiceError) as caught:
        chances(subject, **given)
    return caught.value

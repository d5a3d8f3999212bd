"""Packed products and powers, beside long multiplication."""

from functools import reduce
from random import Random

from rulebinder.dice.budget import Budget
from rulebinder.dice.exact.polynomials import power, product


def long_multiplication(one, other):
    whole = [0] * (len(one) + len(other) - 1)
    for place, coefficient in enumerate(one):
        for other_place, other_coefficient in enumerate(other):
            whole[place + other_place] += coefficient * other_coefficient
    return whole


def polynomial(random):
    """With gaps, and with coefficients on either side of a full byte."""
    sizes = [1, 255, 256, random.getrandbits(70) + 1]
    rest = [random.choice([0, random.choice(sizes)]) for _ in range(random.randrange(8))]
    return [random.choice(sizes), *rest, random.choice(sizes)][: random.choice([1, 9, 9, 9])]


def test_products_and_powers_are_those_of_long_multiplication():
    random = Random(1)
    for _ in range(1000):
        one, other, exponent = polynomial(random), polynomial(random), random.randint(1, 6)
        assert product(one, other, Budget()) == long_multiplication(one, other)
        assert power(one, exponent, Budget()) == reduce(long_multiplication, [one] * exponent)

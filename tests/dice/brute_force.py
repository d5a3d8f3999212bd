"""An oracle that shares no code with the engine: play a game in every way that its dice can fall."""

from collections import Counter
from fractions import Fraction


class TooManyWays(Exception):
    pass


def ways(game, most=None):
    """Yield (faces, chance, outcome) for each way. The game is given `d`, and `d(6)` rolls a D6.

    `d(3, ["hit", "hit", "miss"])` rolls a die with those faces.
    """
    waiting, played = [[]], 0
    while waiting:
        faces, sides_rolled, shown = waiting.pop(), [], []

        def d(sides, marks=None, faces=faces, sides_rolled=sides_rolled, shown=shown):
            if len(sides_rolled) == len(faces):
                waiting.extend([*faces, face] for face in range(2, sides + 1))
                faces.append(1)
            sides_rolled.append(sides)
            number = faces[len(sides_rolled) - 1]
            shown.append(marks[number - 1] if marks else number)
            return shown[-1]

        outcome, chance = game(d), 1
        for sides in sides_rolled:
            chance *= sides
        yield shown, Fraction(1, chance), outcome
        played += 1
        if most and played > most:
            raise TooManyWays


def odds(game):
    chances = Counter()
    for _, chance, outcome in ways(game):
        chances[outcome] += chance
    return dict(chances)

"""Small questions for a proof, and their answers by brute force."""

import math
from collections import Counter, defaultdict
from functools import cache
from itertools import product

from hypothesis import strategies as st

import wordsieve as ws
from support import feedback, rules

HEADER = "wordsieve-certificate 1"
ILLS = ["bill", "fill", "hill", "mill"]
FREE = {"guesses": "any", "feedback": "positional"}


def is_legal(game, history, word):
    for guess, shown in history if game.hard else ():
        revealed = [letter for letter, colour in zip(guess, shown, strict=True) if colour != "b"]
        wanted = Counter(revealed if game.feedback == "counted" else set(revealed))
        moved = any(c == "g" and a != b for a, b, c in zip(guess, word, shown, strict=True))
        misfits = game.strict and feedback(guess, word, game.feedback) != shown
        if moved or misfits or not wanted <= Counter(word):
            return False
    return True


def optimum(root, objective, fixed):
    """The least cost of the guesses still to play, in a certificate's numbers, by brute force."""
    game = root.game
    weights = dict(zip(game.secrets, game.units or [1] * len(game.secrets), strict=True))
    words = sorted(game.guesses or map("".join, product(game.alphabet, repeat=game.length)))
    grade = cache(lambda guess, secret: feedback(guess, secret, game.feedback))
    base = len(game.secrets) + 1

    def price(turn):
        return base**turn if objective == "worst" else turn + 1

    @cache
    def least(candidates, history, turn):
        if game.max_guesses and len(root.history) + turn >= game.max_guesses:
            return math.inf
        if len(candidates) == 1 and turn >= len(fixed):
            return price(turn) * weights[candidates[0]]
        best = math.inf
        for guess in fixed[turn : turn + 1] or (w for w in words if is_legal(game, history, w)):
            groups = defaultdict(list)
            for secret in candidates:
                groups[grade(guess, secret)].append(secret)
            won = groups.pop("g" * game.length, None)
            if won or len(groups) > 1 or turn < len(fixed):
                cost = price(turn) * weights[guess] if won else 0
                for shown, group in groups.items():
                    later = tuple(sorted((*history, (guess, shown)))) if game.hard else ()
                    cost += least(tuple(group), later, turn + 1)
                best = min(best, cost)
        return best

    return least(root.candidates, root.history, 0)


@st.composite
def questions(draw):
    """A position with a family in it, an objective, and any fixed guesses."""
    chance = draw(st.randoms(use_true_random=True))
    kind = chance.choice(["normal", "normal", "hard", "hard", "strict", "free"])
    length, letters = (3, "abcde") if kind == "free" else (chance.choice([3, 4]), "abcdefgh")
    some = ["".join(chance.choices(letters, k=length)) for _ in range(24)]
    family = [letter + some[0][1:] for letter in chance.sample(letters, chance.randint(4, 5))]
    secrets = sorted({*family, *some[: chance.randint(2, 13)]})
    options = FREE if kind == "free" else {"guesses": some[13:], "feedback": draw(rules)}
    options = options | {kind: True} if kind in ("hard", "strict") else options
    objective = chance.choice(["total", "total", "weighted", "worst"])
    weights = {word: chance.choice([0, 1, 2, 3, 50]) for word in secrets} | {secrets[0]: 1}
    game = ws.Game(
        secrets,
        max_guesses=chance.choice([None, 2, 3, 3, 4, 4, 5]),
        weights=weights if objective == "weighted" else None,
        **options,
    )
    root = game.start()
    if chance.random() < 0.25:
        root = max(root.split(some[-1]).values(), key=len)
    most_fixed = 0 if game.hard and root.history else 1 if game.hard else 2
    fixed = chance.sample(sorted(game.listed), chance.choice([0, 0, most_fixed]))
    return root, "worst" if objective == "worst" else "total", fixed


def certify(path, root, objective="total", fixed=()):
    try:
        return ws.solve(root, exact=True, objective=objective, opener=fixed, certificate=path)
    except ws.NoTreeError:
        return None

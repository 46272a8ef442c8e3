"""Seeded positions of `daily`, for the benchmark of advice and for its tests."""

import random

import wordsieve as ws


def seeded_positions(count: int) -> list[ws.Position]:
    """A player who guesses answers that still fit, for one or two turns; a third play hard."""
    games = [ws.Game.named("daily", hard=n == 0) for n in range(3)]
    chance = random.Random(0)
    found = []
    answers = sorted(games[0].answers)
    for number in range(count):
        game = games[number % 3]
        secret = chance.choice(answers)
        position = game.start()
        for _ in range(chance.choice([1, 2])):
            others = sorted(game.answers.intersection(position.candidates) - {secret})
            for guess in chance.sample(others, min(len(others), 1)):
                position = position.after(guess, game.grade(guess, secret))
        found.append(position)
    return found

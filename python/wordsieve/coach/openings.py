"""Works out the stored advice on the first guess: `python -m wordsieve.coach.openings`."""

import json

from wordsieve.coach.lore import OPENINGS, coach_of
from wordsieve.files import write_text
from wordsieve.game import Game

GAMES = [(name, mode) for name in ("daily", "nyt") for mode in ("normal", "hard", "strict")]
GAMES += [("english5", "normal")]
PATIENCE = 100
KEPT = 8


def game_of(name: str, mode: str) -> Game:
    return Game.named(name, hard=mode == "hard", strict=mode == "strict")


def openers(game: Game) -> dict[str, float]:
    """The best openers that are sure to win in time, of all words and of the familiar."""
    coach, found = coach_of(game, stored=False), dict[str, float]()
    for familiar, top in (False, KEPT), (True, KEPT // 2):
        advice = coach.advise(game.start().engine, (0, top, PATIENCE), familiar, [])
        safe = (one for one in advice["suggestions"] if one["safe"])
        found = {one["word"]: round(one["expected"], 4) for one in safe} | found
    return dict(sorted(found.items(), key=lambda item: item[1]))


if __name__ == "__main__":
    openings = {}
    for name, mode in GAMES:
        game = game_of(name, mode)
        openings[game.fingerprint] = {"game": name, "mode": mode, "openers": openers(game)}
        print(openings[game.fingerprint], flush=True)
    write_text(OPENINGS, json.dumps(openings, indent=1) + "\n")

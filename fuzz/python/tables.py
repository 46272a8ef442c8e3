"""Tables: any file is refused in plain words, or gives sound games, words, weights or answers.

The first byte of an input chooses the reader and any column. The rest is the file.
"""

import json
import random
import unicodedata
import warnings
from collections.abc import Iterator
from datetime import date

import atheris
import harness

with atheris.instrument_imports(include=["wordsieve"]):
    import wordsieve as ws
    from wordsieve.reading.answers import read_answers
    from wordsieve.reading.games import read_games
    from wordsieve.reading.source import Source
    from wordsieve.reading.weight_column import weights_of
    from wordsieve.reading.words import read_entries, words_of

WORDS = ["crane", "sloth", "moist", "could", "cloud", "tight"]
GAME = ws.Game(WORDS, max_guesses=6)
PATH = harness.FOLDER / "table.txt"
COLUMNS = [[], [], [], [], ["2"], ["answer"], ["3", "1"], ["key"]]
PIECES = [
    *"\n,;|\t\"'[]{}:#*=()🟩🟨⬛²٣İ\u2028",
    *WORDS,
    *["guess1", "guesses", "answer", "word", "date", "puzzle", "score", "won", "hard", "count"],
    *["2026-05-04", "4/5/26", "May 4, 2026", "46143", "1,780", "X/6", "1e999", "null", "\\ud800"],
]


def games(source: Source) -> None:
    log = read_games(PATH, "utf-8", source, GAME)
    for _, cause in log.skipped:
        require_plain(cause)
    for game in log.games:
        assert game.line >= 1 and (game.date is None or date.fromisoformat(game.date))
        assert game.guesses or game.feedback or game.score is not None
        assert all(len(word) == GAME.length for word in game.guesses)


def answers(source: Source) -> None:
    assert all(word in WORDS for word, _ in read_answers(PATH, "utf-8", source, WORDS))


def weights(source: Source) -> None:
    found = weights_of(read_entries(PATH, "utf-8", source, 1000), source)
    assert all(weight >= 0 for weight in found.values())


def words(source: Source) -> None:
    assert all(len(word) == GAME.length for word in words_of(PATH, "utf-8", source, None))


READERS = [games, games, games, games, games, answers, weights, words]


def target(data: bytes) -> None:
    choice = data[0] if data else 0
    reader = READERS[choice % len(READERS)]
    columns = COLUMNS[choice // len(READERS) % len(COLUMNS)]
    PATH.write_bytes(data[1:])
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        try:
            reader(Source("table", GAME.length, GAME.letters, columns))
        except ws.WordsieveError as error:
            require_plain(str(error))
    for notice in notices:
        require_plain(str(notice.message))


def require_plain(message: str) -> None:
    """It is short, and has no control character and no lone surrogate."""
    assert len(message) < 2000, message
    assert not {"Cc", "Cs"} & set(map(unicodedata.category, message)), message


def seeds() -> Iterator[bytes]:
    record = {"date": "2026-05-04", "guesses": ["crane", "moist"], "answer": "moist", "hard": True}
    texts = [
        "date,answer,guess1,guess2,score\n5/13/26,moist,crane,moist,2\n5/4/26,tight,cloud,,X\n",
        '#;Wordle;Words;Grid\n1;1.780;crane moist;"⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"\n',
        "| Date | Guesses | Word |\n|---|---|---|\n| May 4, 2026 | could, cloud | **cloud** |\n",
        "date\tword\tcount\n46143\tmoist\t1,5\n46144\tcrane\t20\n",
        json.dumps({"games": [record]}),
        f"{json.dumps(record)}\n{json.dumps(record)}\n",
        '{"1777": "MOIST", "198": "CRANE"}',
        "const words = {crane: .5, 'moist': 2, /* old */ }",
        "2\ncrane/S\nmoist air\n",
    ]
    for text in texts:
        for choice in range(4, len(READERS)):
            yield bytes([choice]) + text.encode()


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Changes bytes, or puts in a piece that the readers look for."""
    chance = random.Random(seed)
    if not data or chance.random() < 0.5:
        return atheris.Mutate(data, most)
    start = chance.randint(1, len(data))
    end = start + chance.choice([0, 0, 1, 5])
    return (data[:start] + chance.choice(PIECES).encode() + data[end:])[:most]


if __name__ == "__main__":
    harness.run(target, seeds(), mutate)

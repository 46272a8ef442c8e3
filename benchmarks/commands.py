"""How long everyday commands take, and how `bench` grows with the list. Needs WORDSIEVE_DATA."""

import json
import random
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import wordsieve as ws
from timing import WORDSIEVE, median, run

JOBS = {
    "bench --game codingame": 5,
    "solve --game codingame": 1,
    "solve --game codingame --effort high": 1,
    "solve --game wordle --effort high": 1,
    "solve --game wordle --hard --effort high": 1,
    "solve --game nyt --effort high": 1,
    "openers --game wordle": 1,
    "assist": 9,
    "assist tarse=bbbbb": 9,
    "assist fuzzy=bbbbb": 9,
    "assist crane=bybbg": 9,
    "assist --hard tarse=bbbbb": 9,
    "review crane sloth moist": 9,
}


def invented_words(count: int, length: int = 7) -> list[str]:
    """Different words whose letters follow one another as English ones do."""
    following = defaultdict(list)
    for word in ws.Game.named("english6").secrets:
        for before, letter in zip(f" {word}", word, strict=False):
            following[before].append(letter)
    chance = random.Random(0)
    words = dict[str, None]()
    while len(words) < count:
        word = " "
        for _ in range(length):
            word += chance.choice(following[word[-1]])
        words[word.strip()] = None
    return list(words)


def main() -> None:
    for job, rounds in JOBS.items():
        result = median([run(WORDSIEVE, *job.split(), "--json") for _ in range(rounds)])
        report = json.loads(result.output)
        print(f"{job:42}{result}", report.get("total", ""), report.get("histogram", ""))
    words = invented_words(100_000)
    with TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        for kind, rules in {"listed": "", "free": "--guesses any --feedback positional"}.items():
            for count in 12_500, 25_000, 50_000, 100_000:
                path.write_text("\n".join(words[:count]))
                result = run(WORDSIEVE, "bench", "--words", path, *rules.split())
                print(f"{f'bench, {count:,} words, {kind} guesses':42}{result}")


if __name__ == "__main__":
    main()

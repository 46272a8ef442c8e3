"""Working out the game that a strategy file was made for, from the file alone."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordsieve._native import MIN_LENGTH
from wordsieve.game import Game
from wordsieve.game.rules import TILE_FEEDBACKS
from wordsieve.support.errors import WordsieveError, notify, option
from wordsieve.support.letters import Letters
from wordsieve.tree.forms import Entries
from wordsieve.tree.verifier import Verdict, replay

# Each accented letter that may be a tile of its own costs a few replays of the whole file.
MOST_ACCENTED = 24
FEWEST_FOR_PEGS = 25


class Trial(NamedTuple):
    """A game, and how the file fares in it."""

    game: Game
    verdict: Verdict


def game_of(entries: Entries, name: str) -> Trial:
    """The plainest game of just these words in which the file is sound, or else the nearest."""
    if min(len(row[-1]) for row in entries.values()) < MIN_LENGTH:
        needed = f"{option('words')} and {option('rule')}"
        raise WordsieveError(f"{name} is no strategy for words; if it has a rule, give {needed}")
    trials = []
    for trial in _trials(entries, name):
        if not _failures(trial):
            if kept := trial.game.letters.keep_letters:
                notify(
                    f"{name} fits a game that folds accents but keeps {', '.join(kept)}; if yours "
                    f"keeps others, give its {option('words')} and {option('keep_letters')}"
                )
            return trial
        trials.append(trial)
    return min(trials, key=_failures)


def _trials(entries: Entries, name: str) -> Iterator[Trial]:
    """The games to try, the plainest first."""
    rows = list(entries.values())
    sample = rows[:: len(rows) // 9 + 1]
    has_symbols = not any(Letters().spell(row[-1]).isalpha() for row in sample)
    plain = Letters(symbols=has_symbols)
    folded = Letters(symbols=has_symbols, fold_accents=True)
    text = " ".join(sorted({word for row in rows for word in row}))
    kinds = [plain] if text.isascii() else [plain, folded, Letters(symbols=True)]
    # A tree for pegs is sound for tiles too, as they tell more. So pegs are tried first.
    if len(rows) >= FEWEST_FOR_PEGS:
        yield _try(entries, name, plain, "pegs")
    for letters in kinds:
        for rule in TILE_FEEDBACKS:
            yield _try(entries, name, letters, rule)
    counts = Counter(folded.spell_text(text))
    accented = [one for one, _ in counts.most_common() if folded.tile(one) != plain.tile(one)]
    accented = accented[:MOST_ACCENTED]
    if len(accented) < 2:
        return
    for kept in "", "".join(accented):
        for rule in TILE_FEEDBACKS:
            start = _try(entries, name, folded._replace(keep_letters=kept), rule)
            yield _settle_accents(entries, start, accented)


def _settle_accents(entries: Entries, best: Trial, accented: list[str]) -> Trial:
    """Keeps or folds one accented letter at a time, for as long as that mends some line."""
    while True:
        before = best
        for letter in accented:
            game = best.game
            kept = "".join(set(game.letters.keep_letters) ^ {letter})
            letters = game.letters._replace(keep_letters=kept)
            trial = _try(entries, game.name, letters, game.feedback)
            best = min(best, trial, key=_failures)
            if not _failures(best):
                return best
        if best is before:
            return best


def _try(entries: Entries, name: str, letters: Letters, rule: str) -> Trial:
    """Replays the file in the game of just its words. Any that are no words fail the replay."""
    rows = list(entries.values())
    length = len(letters.spell(rows[0][-1]))
    spelled = map(letters.spell, {text for row in rows for text in row})
    words = {word for word in spelled if letters.is_word(word) and len(word) == length}
    secrets = words.intersection(letters.spell(row[-1]) for row in rows) or [rows[0][-1]]
    game = Game(secrets, guesses=words, feedback=rule, name=name, **letters._asdict())
    return Trial(game, replay(game, entries))


def _failures(trial: Trial) -> int:
    return trial.verdict.failures

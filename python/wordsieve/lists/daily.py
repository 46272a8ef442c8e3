"""How likely each allowed guess is to be the answer of the New York Times's game."""

from collections.abc import Collection, Iterable

from wordsieve.lists.english import rarity

# The weight of a word of each kind. `scripts/fit_daily.py` fits them to past answers.
WEIGHTS = {"original": 1, "added": 0.057, "ordinary": 0.0016, "other": 0.00026}


def kinds(
    guesses: Iterable[str], original: Collection[str], answers: Collection[str]
) -> dict[str, str]:
    """Each guess's kind, given the game's first answers and the wider list of July 2023."""
    known = rarity(5)

    def kind(word: str) -> str:
        if word in answers:
            return "original" if word in original else "added"
        is_plural = word[-1] == "s" and word[-2] not in "ius"
        return "ordinary" if word in known and not is_plural and word[-2:] != "ed" else "other"

    return {word: kind(word) for word in guesses}

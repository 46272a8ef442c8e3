"""What we believe about a game's secret, beyond what its rules allow."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from wordsieve.game.past import Past
from wordsieve.game.vocabulary import Vocabulary


@dataclass(frozen=True, repr=False)
class Beliefs:
    """How likely each secret is, and which are expected. Treat `weights` as read-only."""

    # The weights are compared but not hashed, as there may be many.
    weights: dict[str, float] | None = field(default=None, hash=False)
    """The weight of each secret, if they have any."""
    units: tuple[int, ...] = field(default=(), hash=False)
    """The engine's whole numbers for the weights, in the order of the secrets; none if alike."""
    answers: frozenset[str] = frozenset()
    """The secrets that are expected, if not all."""
    past: Past | None = None
    """The earlier answers that the weights take into account, if any."""

    @classmethod
    def about(
        cls,
        words: Vocabulary,
        weights: Mapping[str, float] | None,
        answers: frozenset[str],
        past: Past | None,
    ) -> "Beliefs":
        """Beliefs about the secrets among `words`, from a user's `weights`."""
        if weights is None:
            return cls(answers=answers)
        from wordsieve.game.weights import by_secret, in_units

        checked = by_secret(weights, words)
        units = in_units(list(checked.values()))
        return cls(checked, tuple(units), answers, past)

    def units_of(self, secrets: Sequence[str]) -> dict[str, int]:
        """The whole-number weight of each of the game's `secrets`, even if all are alike."""
        if not self.units:
            return dict.fromkeys(secrets, 1)
        return dict(zip(secrets, self.units, strict=True))

    def chances(self, candidates: Iterable[str]) -> dict[str, float]:
        """Each candidate's chance of being the secret, the likeliest first."""
        weights = self.weights or {}
        found = {word: weights.get(word, 1) for word in candidates}
        total = sum(found.values())
        likeliest = sorted(found, key=found.__getitem__, reverse=True)
        if not total:
            return {word: 1 / len(found) for word in likeliest}
        return {word: found[word] / total for word in likeliest}

    def __repr__(self) -> str:
        weights = "weighted" if self.weights else "no weights"
        return f"<Beliefs: {weights}, {len(self.answers) or 'all'} expected>"

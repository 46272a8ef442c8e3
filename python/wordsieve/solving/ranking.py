"""Openers with their scores, as `openers` returns them."""

from dataclasses import dataclass

from wordsieve.support.released import Unpacks


@dataclass(frozen=True)
class Opener(Unpacks, first=5):
    """A first guess, or several with commas between, and the score of its best tree found."""

    word: str
    total: int | None
    """None only for a word that was asked about, and has no tree within the limit."""
    mean: float | None
    proven: bool
    histogram: tuple[int, ...] | None
    """Only under the objective "worst"."""
    weighted_mean: float | None = None
    """Only in a game with weights, whose openers are in its order."""
    rank: int | None = None
    """For a word that was asked about, one more than the number of openers that are better."""
    rank_proven: bool | None = None
    """Whether those were all counted by a proof. If not, `rank` is an estimate."""
    behind: float | None = None
    """For such a word, the guesses a game that it costs against the best opener."""

    def to_json(self) -> dict[str, object]:
        values = self._asdict()
        if self.rank is None:
            del values["rank"], values["rank_proven"], values["behind"]
        if self.weighted_mean is None:
            del values["weighted_mean"]
        return values


class Ranking(list[Opener]):
    """Openers, best first."""

    proven = False
    """Whether an exhaustive search showed that no other opener belongs among them."""
    failure = ""
    """If there are none, why not."""
    read: int | None = None
    """With a results file, how many openers were settled by its lines."""
    computed: int | None = None
    """And how many were worked out in this run."""
    among: int | None = None
    """For words that were asked about, how many openers their ranks are among."""
    best: str | None = None
    """And the best of those."""

    def to_json(self) -> dict[str, object]:
        """What the command prints under `--json`."""
        extra = {name: getattr(self, name) for name in ("read", "computed", "among", "best")}
        found = {"openers": [one.to_json() for one in self], "proven": self.proven}
        return found | {name: value for name, value in extra.items() if value is not None}

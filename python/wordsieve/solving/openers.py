"""Ranking first guesses, each cut off by the last of the best so far."""

from collections.abc import Sequence

from wordsieve._native import MAX_WORDS
from wordsieve.game import Game, require_game
from wordsieve.solving import chosen
from wordsieve.solving.ranking import Opener as Opener  # Released pickles look for both here.
from wordsieve.solving.ranking import Ranking as Ranking
from wordsieve.solving.runner import opener_standings, runner
from wordsieve.solving.search import MEMORY_MB, USUAL_EFFORT, Price, Search, opener_words
from wordsieve.solving.standings import total
from wordsieve.support.errors import (
    Progress,
    WordsieveError,
    notify,
    option,
    require_count,
)
from wordsieve.support.files import AnyPath

USUAL_TOP = 20
MOST_FIXED = 5


def openers(
    game: Game,
    *,
    top: int | None = None,
    exact: bool = False,
    effort: str = USUAL_EFFORT,
    objective: str = "total",
    results: AnyPath | None = None,
    cluster: str | None = None,
    memory_mb: int = MEMORY_MB,
    opener: str | Sequence[str] | None = None,
    fixed: int = 1,
    familiar: bool = False,
    likely: bool = False,
    progress: Progress | None = None,
) -> Ranking:
    """The best `top` openers, best first and then alphabetically: by default 20.

    With `exact`, listed guesses and no weights, the default is all. Openers with no tree within
    the limit on guesses are left out. `results` is a file to record in and resume from; `cluster`
    is the address of a Dask scheduler. `familiar` and `likely` are as for `solve`.

    Given one `opener` or more, it rates just those, each with its `rank`. With `fixed`, it ranks
    openings of so many guesses, of which `opener` may give all but the last.
    """
    require_game(game)
    require_count("top", top)
    require_count("fixed", fixed, MOST_FIXED)
    words = list(dict.fromkeys(map(game.start().legal, opener_words(game, opener))))
    if likely or (words and game.answers):
        game = game.likely()
    search = Search.of(game.start(), objective, effort, exact, memory_mb, familiar)
    if exact and effort != USUAL_EFFORT:
        notify(
            f"{option('effort', effort)} changes nothing here, as {option('exact', True)} "
            "ranks openers without planning first; leave it out"
        )
    if words and fixed == 1:
        if top is not None:
            raise WordsieveError(f"{option('opener')} rates its words; leave out {option('top')}")
        return chosen.rate(search, words, results, cluster, progress)
    if fixed > 1:
        _require_fixable(search, fixed, words)
        search = search.replace(fixed=fixed, stem=tuple(words))
    return _rank(search, top or _usual_top(search), results, cluster, progress)


def _usual_top(search: Search) -> int:
    has_too_many = search.fixed > 1 or search.has_free_guesses
    can_list_all = search.exact and not has_too_many and not search.game.units
    return MAX_WORDS if can_list_all else USUAL_TOP


def _rank(
    search: Search,
    top: int,
    results: AnyPath | None,
    cluster: str | None,
    progress: Progress | None,
) -> Ranking:
    with runner(search, results, cluster, progress) as run:
        standings = opener_standings(search, top, progress)
        run.settle([standings])
    ranking = Ranking(_opener(search, word, price, progress) for word, price in standings.best())
    ranking.proven = search.exact
    ranking.read, ranking.computed = run.shares()
    if search.game.units and not search.exact:
        ranking.sort(key=lambda one: round(one.weighted_mean or 0, 12))
    if not ranking:
        subject = "opening" if search.fixed > 1 else "opener"
        ranking.failure, ranking.proven = search.failure(subject)
    return ranking


def _require_fixable(search: Search, fixed: int, stem: list[str]) -> None:
    game = search.game
    given = option("fixed", fixed)
    if game.hard:
        mode = option("strict" if game.strict else "hard", True)
        raise WordsieveError(f"{given} cannot go with {mode}, which binds each guess; drop one")
    if stem and len(stem) != fixed - 1:
        raise WordsieveError(
            f"with {given}, {option('opener')} gives all but the last guess, so give {fixed - 1}; "
            "solve rates a whole opening"
        )
    if search.exact and (search.has_free_guesses or (fixed > 2 and not stem)):
        what = "free guesses" if search.has_free_guesses else "over two guesses"
        raise WordsieveError(
            f"{given} has too many openings of {what} to prove; leave out {option('exact', True)}"
        )
    if len(search.engine.partners()) < fixed:
        raise WordsieveError(f"{game.name} has too few guesses for {given}; ask for fewer")


def _opener(search: Search, word: str, price: Price, progress: Progress | None) -> Opener:
    if search.game.units:  # The engine has given only the weighted sum.
        return chosen.score(search, word, progress).opener
    histogram = None if isinstance(price, int) else tuple(price)
    mean = total(price) / len(search.game.secrets)
    weighted_mean = mean if search.game.weights else None
    return Opener(word, total(price), mean, search.exact, histogram, weighted_mean)

"""A proof in parts, which can be shared out, recorded and resumed."""

from wordsieve._native import MANY_CANDIDATES, MAX_WORDS
from wordsieve.game import Position
from wordsieve.solving.builder import TreeBuilder
from wordsieve.solving.keeping import keep
from wordsieve.solving.runner import Runner, opener_standings, runner
from wordsieve.solving.search import Search
from wordsieve.solving.standings import Standings
from wordsieve.support.files import AnyPath

# Each guess is recorded for a larger group than this, and smaller groups whole.
LARGE_GROUP = 300


def needs_parts(builder: TreeBuilder) -> bool:
    """Whether a proof is too long for one search: it has every string to try, on a long list."""
    search = builder.search
    return search.has_free_guesses and not builder.fixed and len(search.root) > MANY_CANDIDATES


def prove_in_parts(
    builder: TreeBuilder, plan: str | None, results: AnyPath | None, cluster: str | None
) -> None:
    """Shares out the search for the best opener, and then for each group's next guess. With those
    known, the rest of the tree is quick to find. A `plan` is the effort to begin with."""
    search = builder.search
    with runner(search, results, cluster, builder.progress) as run:
        if plan:
            builder.run(plan)
            keep(builder.tree(proven=False))
        else:  # So that Ctrl-C has a tree to save.
            builder.run("greedy" if builder.fixed else "low")
        opening = _settle_the_opening(builder, run)
        groups = [] if opening is None else _groups_after(search.root, opening)
        races = [_standings(search, group) for group in groups]
        run.settle(races)
    builder.shares = run.shares()
    if opening is None or not all(race.best() for race in races):
        return
    then = []
    for group, race in zip(groups, races, strict=True):
        [(best_guess, _)] = race.best()
        then.append((group.candidates[0], best_guess))
    builder.run("exact", opening, then)


def _settle_the_opening(builder: TreeBuilder, run: Runner) -> list[str] | None:
    """The guesses that come before the groups that are shared out; None if no opener wins."""
    search = builder.search
    # A short list with free guesses is far quicker as one search than string by string.
    is_one_search = search.has_free_guesses and not needs_parts(builder)
    if builder.fixed or is_one_search:
        return builder.fixed
    openers = opener_standings(search, 1, builder.progress)
    run.settle([openers])
    if not openers.best():
        return None
    [(best_opener, _)] = openers.best()
    return [best_opener]


def _groups_after(root: Position, opening: list[str]) -> list[Position]:
    """The positions that take a search, the largest first."""
    if not opening:
        return [root]
    groups = [group for group in root.frontier(opening) if len(group) > 2]
    return sorted(groups, key=len, reverse=True)


def _standings(search: Search, group: Position) -> Standings:
    """The work of finding the best guess for a group: guess by guess, or else as one task."""
    after = group.history[len(search.root.history) :]
    if len(group) <= LARGE_GROUP or search.game.free or search.familiar:
        return Standings(1, after=after)
    by_cost = ["cost"], False, 0
    guesses = group.engine.one_of_each_kind(group.engine.rank(by_cost, MAX_WORDS))
    return Standings(1, guesses, after=after)

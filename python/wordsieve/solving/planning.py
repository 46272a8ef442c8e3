"""Planning and proving whole strategies."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from wordsieve._native import MANY_CANDIDATES, MAX_WORDS
from wordsieve.game import Game, Position, position_of
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.solving.runner import Runner, opener_standings, runner
from wordsieve.solving.search import MEMORY_MB, USUAL_EFFORT, Search
from wordsieve.solving.standings import Standings
from wordsieve.support.errors import Progress, WordsieveError, notify, option, require_kind, ticker
from wordsieve.support.files import AnyPath, require_writable
from wordsieve.support.text import split_words, upper
from wordsieve.tree import Tree
from wordsieve.tree import certificate as certificates
from wordsieve.tree.score import Report

# A proof in parts records each guess for a larger group than this, and smaller groups whole.
LARGE_GROUP = 300
# When a few games make a plan a turn longer, it may spend one guess in this many to be rid of them.
STRAGGLERS_ONE_IN = 10_000

_keeper: ContextVar[Callable[[Tree], None] | None] = ContextVar("keeper", default=None)


class NoTreeError(Exception):
    """No tree was found within the limit on guesses."""

    def __init__(self, message: str, proven: bool = False) -> None:
        super().__init__(message)
        self.proven = proven
        """Whether an exhaustive search showed that there is none."""

    def report(self, root: Position) -> dict[str, object]:
        """What the command prints under `--json`: the score of a tree, with every game lost."""
        nothing = {"total": None, "opener": None, "proven": False, "impossible": self.proven}
        return Report([], len(root)).to_json() | nothing


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped `solve`."""

    def __init__(self, tree: Tree | None = None) -> None:
        super().__init__()
        self.tree = tree
        """The best complete tree by then, if there was one."""


class UncertifiedError(WordsieveError):
    """The proof was found, but its certificate could not be written."""

    def __init__(self, message: str, tree: Tree | None = None) -> None:
        super().__init__(message)
        self.tree = tree


@contextmanager
def keeping_trees(keep: Callable[[Tree], None]) -> Iterator[None]:
    """Within this, `solve` hands each finished tree to `keep` before it begins another stage."""
    before = _keeper.set(keep)
    try:
        yield
    finally:
        _keeper.reset(before)


def _keep(tree: Tree | None) -> None:
    if tree is not None and (keep := _keeper.get()):
        keep(tree)


def solve(
    game: Game | Position,
    *,
    opener: str | Sequence[str] | None = None,
    effort: str = USUAL_EFFORT,
    exact: bool = False,
    objective: str = "total",
    memory_mb: int = MEMORY_MB,
    results: AnyPath | None = None,
    cluster: str | None = None,
    certificate: AnyPath | None = None,
    familiar: bool = False,
    likely: bool = False,
    progress: Progress | None = None,
) -> Tree:
    """The best tree found with that `effort`; with `exact`, the best there is.

    It is for a whole game, or from a position on. `opener` fixes the next guess, or several.
    `objective` is "total" or "worst". `results` and `cluster` are as for `openers`, and need
    `exact`. A proof with an `effort` of "low" or "high" begins with that plan. A
    `certificate` is a file to write the proof to, for `verify` to check. With `familiar` it guesses
    only well-known words, and words that may be the answer. With `likely` it is for
    `game.likely()`. Raises `NoTreeError` or `Interrupted`.
    """
    root = position_of(game)
    if likely:
        root = position_of(root.game.likely().replay(root.history))
    search = Search.of(root, objective, effort, exact, memory_mb, familiar)
    fixed = _fixed(root, opener)
    in_parts = results is not None or cluster is not None
    if in_parts and not exact:
        given = option("cluster" if results is None else "results")
        raise WordsieveError(f"{given} is for long proofs; add {option('exact', True)}")
    if certificate is not None:
        _require_certifiable(search, certificate, results)
    solver = _Solver(search, fixed, progress)
    # Unless told otherwise, a proof begins with whatever plan suits it.
    plan = effort if exact and effort != USUAL_EFFORT else None
    try:
        is_long = search.has_free_guesses and not fixed and len(root) > MANY_CANDIDATES
        if in_parts or (exact and is_long):
            solver.prove_in_parts(plan, results, cluster)
        else:
            if plan:
                solver.run(plan)
                _keep(solver.tree(proven=False))
            solver.run(search.effort)
        tree = solver.tree(proven=exact)
        if tree and not exact:
            tree = solver.without_stragglers(tree)
    except KeyboardInterrupt:
        raise Interrupted(solver.tree(proven=False)) from None
    if certificate is not None:
        solver.certify(certificate, tree)
    if tree is None:
        opening = f" that opens with {', '.join(map(upper, fixed))}" if fixed else ""
        raise NoTreeError(*search.failure("tree" + opening))
    return tree


def _require_certifiable(search: Search, path: AnyPath, results: AnyPath | None) -> None:
    if not search.exact:
        raise WordsieveError(f"{option('certificate')} needs a proof; add {option('exact', True)}")
    if search.familiar:
        raise WordsieveError(
            f"{option('certificate')} is about all guesses, so it cannot go with "
            f"{option('familiar', True)}; leave one out"
        )
    certificates.require_checkable(search.game)
    require_writable(path)
    if results is not None and Path(path).resolve() == Path(results).resolve():
        raise WordsieveError(
            f"{option('certificate')} would replace the file of {option('results')}; name another"
        )


def _fixed(root: Position, opener: str | Sequence[str] | None) -> list[str]:
    """The guesses that `opener` names, which must be legal whatever their colours."""
    if opener is None:
        return []
    require_kind("opener", opener, Sequence, "a word or a list of words")
    given = split_words([opener]) if isinstance(opener, str) else opener
    words = [root.game.word(text, "opener") for text in given]
    if len(words) > LONGEST_GAME:
        raise WordsieveError(f"{option('opener')} can fix at most {LONGEST_GAME} guesses")
    for at, word in enumerate(words):
        for position in root.frontier(words[:at] if root.game.hard else []):
            if objection := position.objection(word):
                where = f"after {position.moves()}, " if position.history and root.game.hard else ""
                raise WordsieveError(f"{where}{objection}; choose another word")
    return words


class _Solver:
    def __init__(self, search: Search, fixed: list[str], progress: Progress | None) -> None:
        self.search = search
        self.fixed = fixed
        self.progress = progress
        self.played = [guess for guess, _ in search.root.history]
        self.shares: tuple[int | None, int | None] = None, None

    def run(
        self, effort: str, fixed: Sequence[str] = (), then: Sequence[tuple[str, str]] = ()
    ) -> None:
        self.search.engine.plan(fixed or self.fixed, then, effort, self._tick)

    def prove_in_parts(
        self, plan: str | None, results: AnyPath | None, cluster: str | None
    ) -> None:
        """Shares out the search for the best opener, and then for each group's next guess. With
        those known, the rest of the tree is quick to find."""
        with runner(self.search, results, cluster, self.progress) as run:
            # So that Ctrl-C has a tree to save.
            self.run(plan or ("greedy" if self.fixed else "low"))
            if plan:
                _keep(self.tree(proven=False))
            opening = self._settle_the_opening(run)
            groups = [] if opening is None else self._groups_after(opening)
            races = list(map(self._standings, groups))
            run.settle(races)
        self.shares = run.shares()
        if opening is None or not all(race.best() for race in races):
            return
        then = []
        for group, race in zip(groups, races, strict=True):
            [(best_guess, _)] = race.best()
            then.append((group.candidates[0], best_guess))
        self.run("exact", opening, then)

    def _settle_the_opening(self, run: Runner) -> list[str] | None:
        """The guesses that come before the groups that are shared out; None if no opener wins."""
        # A short list with free guesses is far quicker as one search than string by string.
        is_one_search = self.search.has_free_guesses and len(self.search.root) <= MANY_CANDIDATES
        if self.fixed or is_one_search:
            return self.fixed
        openers = opener_standings(self.search, 1, self.progress)
        run.settle([openers])
        return [word for word, _ in openers.best()] or None

    def _groups_after(self, opening: list[str]) -> list[Position]:
        """The positions that take a search, the largest first."""
        if not opening:
            return [self.search.root]
        groups = [group for group in self.search.root.frontier(opening) if len(group) > 2]
        return sorted(groups, key=len, reverse=True)

    def certify(self, path: AnyPath, tree: Tree | None) -> None:
        """Writes the certificate that `tree` is the best, or that there is none."""
        search = self.search
        if tree is None and not search.failure("tree")[1]:
            return
        played = ",".join(certificates.steps(search.root))
        fixed = list(map(search.game.letters.tiles, self.fixed))
        tick = ticker(self.progress, "writing the certificate")
        text = None
        try:
            _keep(tree)
            text = search.engine.certificate(played, fixed, certificates.LIMITS, tick)
            certificates.save(path, text)
        except KeyboardInterrupt:
            notify("the proof is done, but its certificate was not written")
            raise Interrupted(tree) from None
        except WordsieveError as error:
            if tree and tree.read and text is None:
                tree.proven = False  # It rests on lines that could not be confirmed.
            raise UncertifiedError(str(error), tree) from None

    def _standings(self, group: Position) -> Standings:
        is_large = len(group) > LARGE_GROUP and not (group.game.free or self.search.familiar)
        words = group.engine.rank((["cost"], False, 0), MAX_WORDS) if is_large else []
        return Standings(1, words, after=group.history[len(self.played) :])

    def without_stragglers(self, tree: Tree) -> Tree:
        """The planned `tree`, or one that is a turn shorter if that costs next to nothing."""
        _keep(tree)
        allowance = tree.total // STRAGGLERS_ONE_IN
        self.search.engine.drop_stragglers(self.fixed, self.search.effort, allowance, self._tick)
        longest = len(tree.histogram)
        leader = self.search.engine.leader()
        if leader is None or len(self.played) + leader[2] == longest:
            return tree
        shorter = self.tree(proven=False) or tree
        if shorter.total > tree.total:
            notify(
                f"this tree needs at most {longest - 1} guesses; "
                f"{option('max_guesses', longest)} gives one with a total of {tree.total:,}"
            )
        return shorter

    def tree(self, proven: bool) -> Tree | None:
        """The engine's best tree so far, with the turns that were played before it."""
        paths = [[*self.played, *path] for path in self.search.engine.tree(self.fixed) or ()]
        if not paths:
            return None
        tree = Tree(paths, proven=proven, played=len(self.played), fixed=len(self.fixed))
        tree.weigh(((path[-1], len(path)) for path in paths), self.search.game.weights)
        tree.read, tree.computed = self.shares
        return tree

    def _tick(self, done: int, total: int) -> None:
        if self.progress:
            self.progress(done, total, self._describe())

    def _describe(self) -> str:
        if (leader := self.search.engine.leader()) is None:
            return "no tree yet"
        opener, total, longest = leader
        played = len(self.played)
        total += played * len(self.search.root)
        return f"best so far {upper(opener)} {total:,}, longest {longest + played}"

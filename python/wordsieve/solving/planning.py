"""Planning and proving whole strategies."""

from collections.abc import Sequence

from wordsieve._native import MAX_WORDS
from wordsieve.errors import Progress, WordsieveError, notify, option, require_kind
from wordsieve.files import AnyPath
from wordsieve.game import Game, Position, position_of
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.playing.loop import endings
from wordsieve.playing.strategies import DEFAULT, STRATEGIES
from wordsieve.solving.runner import MANY_CANDIDATES, opener_standings, runner
from wordsieve.solving.search import MEMORY_MB, USUAL_EFFORT, Search
from wordsieve.solving.standings import Standings
from wordsieve.text import upper
from wordsieve.tree import Tree
from wordsieve.tree.score import Report

# A proof in parts records each guess for a larger group than this, and smaller groups whole.
LARGE_GROUP = 300
# When just a few games make a plan a turn longer, it may spend one guess in this many to be rid
# of them. Not if the limit on guesses is that very length, which says that it is wanted.
STRAGGLERS_ONE_IN = 10_000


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
    progress: Progress | None = None,
) -> Tree:
    """The best tree found with that `effort`; with `exact`, the best there is.

    It is for a whole game, or from a position on. `opener` fixes the next guess, or several.
    `objective` is "total" or "worst". `results` and `cluster` are as for `openers`, and need
    `exact`. A proof with an `effort` of "low" or "high" begins with that plan.
    Raises `NoTreeError` or `Interrupted`.
    """
    root = position_of(game)
    search, fixed = Search.of(root, objective, effort, exact, memory_mb), _fixed(root, opener)
    in_parts = results is not None or cluster is not None
    if in_parts and not exact:
        given = option("cluster" if results is None else "results")
        raise WordsieveError(f"{given} is for long proofs; add {option('exact', True)}")
    solver = _Solver(search, fixed, progress)
    # Unless told otherwise, a proof begins with whatever plan suits it.
    plan = effort if exact and effort != USUAL_EFFORT else None
    try:
        if in_parts or (exact and root.game.free and not fixed and len(root) > MANY_CANDIDATES):
            solver.prove_in_parts(plan, results, cluster)
        else:
            if plan:
                solver.run(plan)
            solver.run(search.effort)
        tree = solver.tree(proven=exact)
        if search.effort == "low" and objective == "total" and len(fixed) < 2:
            tree = min(
                filter(None, [tree, solver.greedy()]),
                key=lambda one: one.weighted_mean or one.total,
                default=None,
            )
    except KeyboardInterrupt:
        raise Interrupted(solver.tree(proven=False)) from None
    if tree is None:
        opening = f" that opens with {', '.join(map(upper, fixed))}" if fixed else ""
        raise NoTreeError(*search.failure("tree" + opening))
    return tree if exact or root.game.units else _without_stragglers(tree, solver)


def _fixed(root: Position, opener: str | Sequence[str] | None) -> list[str]:
    """The guesses that `opener` names, which must be legal whatever their colours."""
    if opener is None:
        return []
    require_kind("opener", opener, Sequence, "a word or a list of words")
    given = opener.replace(",", " ").split() or [opener] if isinstance(opener, str) else opener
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
        self.search, self.fixed, self.progress = search, fixed, progress
        self.played = [guess for guess, _ in search.root.history]

    def run(
        self, effort: str, fixed: Sequence[str] = (), then: Sequence[tuple[str, str]] = ()
    ) -> None:
        self.search.engine.solve(fixed or self.fixed, then, effort, self._tick)

    def prove_in_parts(
        self, plan: str | None, results: AnyPath | None, cluster: str | None
    ) -> None:
        """Finds the best opener and then each group's next guess, as `openers` would. With those
        known, the rest of the tree is quick to find."""
        search, root, fixed = self.search, self.search.root, self.fixed
        with runner(search, results, cluster, self.progress) as run:
            openers = None if fixed else self._openers()
            # So that Ctrl-C has a tree to save.
            self.run(plan or ("greedy" if fixed else "low"))
            if openers:
                run.settle([openers])
                fixed = [word for word, _ in openers.best()]
            groups = [group for group in root.frontier(fixed) if fixed and len(group) > 2]
            groups.sort(key=len, reverse=True)
            run.settle(races := list(map(self._standings, groups)))
        if fixed and all(race.best() for race in races):
            firsts = (group.candidates[0] for group in groups)
            self.run(
                "exact",
                fixed,
                [(word, race.best()[0][0]) for word, race in zip(firsts, races, strict=True)],
            )

    def _openers(self) -> Standings:
        """A short list with free guesses is far quicker as one search than string by string."""
        if self.search.game.free and len(self.search.root) <= MANY_CANDIDATES:
            return Standings(1)
        return opener_standings(self.search, 1, self.progress)

    def _standings(self, group: Position) -> Standings:
        is_large = len(group) > LARGE_GROUP and not group.game.free
        words = group.engine.rank((["cost"], False, 0), MAX_WORDS) if is_large else []
        return Standings(1, words, after=group.history[len(self.played) :])

    def tree(self, proven: bool) -> Tree | None:
        # The engine cannot spell a free opener's letters that no secret has.
        paths = [
            [*self.fixed[: len(p)], *p[len(self.fixed) :]] for p in self.search.engine.tree() or ()
        ]
        return self._tree([[*self.played, *path] for path in paths], proven) if paths else None

    def greedy(self) -> Tree | None:
        """What `bench` plays. On a very large game, the narrowest plan can be worse."""
        ends = list(
            endings(
                self.search.root,
                STRATEGIES[DEFAULT],
                next(iter(self.fixed), None),
                None,
                self.progress,
            )
        )
        paths = [[guess for guess, _ in end.history] for end in ends]
        return self._tree(paths, proven=False) if all(end.won for end in ends) else None

    def _tree(self, paths: list[list[str]], proven: bool) -> Tree:
        tree = Tree(paths, proven=proven, played=len(self.played), fixed=len(self.fixed))
        tree.weigh(((path[-1], len(path)) for path in paths), self.search.game.weights)
        return tree

    def _tick(self, done: int, total: int) -> None:
        if self.progress:
            self.progress(done, total, self._describe())

    def _describe(self) -> str:
        if (leader := self.search.engine.leader()) is None:
            return "no tree yet"
        (opener, total, longest), played = leader, len(self.played)
        total += played * len(self.search.root)
        return f"best so far {upper(opener)} {total:,}, longest {longest + played}"


def _without_stragglers(tree: Tree, solver: _Solver) -> Tree:
    search, longest, allowance = solver.search, len(tree.histogram), tree.total // STRAGGLERS_ONE_IN
    if longest == search.game.max_guesses or tree.histogram[-1] > allowance:
        return tree
    root = search.game.replace(max_guesses=longest - 1).replay(search.root.history)
    solver.search = Search(root, search.objective, search.effort, search.memory_mb)
    try:
        solver.run(search.effort, solver.fixed or [tree.opener])
    except KeyboardInterrupt:
        raise Interrupted(tree) from None
    shorter = solver.tree(proven=False)
    if shorter is None or shorter.total > tree.total + allowance:
        return tree
    if shorter.total > tree.total:
        notify(
            f"this tree needs at most {longest - 1} guesses; "
            f"{option('max_guesses', longest)} gives one with a total of {tree.total:,}"
        )
    return shorter

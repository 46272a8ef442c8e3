"""Planning and proving whole strategies."""

from wordsieve import _native
from wordsieve.errors import Progress, notify, option, require_choice, require_count
from wordsieve.game import Game, Position, require_game
from wordsieve.text import counted, upper
from wordsieve.tree import Tree
from wordsieve.tree.score import Report

EFFORTS = ("low", "normal", "high")
OBJECTIVES = ("total", "worst")
MEMORY_MB = 1024
# When just a few games make a plan a turn longer, it may spend one guess in this many to be rid
# of them. Not if the limit on guesses is that very length, which says that it is wanted.
STRAGGLERS_ONE_IN = 10_000


class NoTreeError(Exception):
    """No tree was found within the limit on guesses."""

    def __init__(self, message: str, proven: bool = False) -> None:
        super().__init__(message)
        self.proven = proven
        """Whether an exhaustive search showed that there is none."""

    def report(self, game: Game) -> dict[str, object]:
        """What the command prints under `--json`: the score of a tree, with every game lost."""
        nothing = {"total": None, "opener": None, "proven": False, "impossible": self.proven}
        return Report([], len(game.secrets)).to_json() | nothing


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped `solve`."""

    def __init__(self, tree: Tree | None = None) -> None:
        super().__init__()
        self.tree = tree
        """The best complete tree by then, if there was one."""


def solve(
    game: Game,
    *,
    opener: str | None = None,
    effort: str = "normal",
    exact: bool = False,
    objective: str = "total",
    memory_mb: int = MEMORY_MB,
    progress: Progress | None = None,
) -> Tree:
    """The best tree found with that `effort`; with `exact`, the best there is.

    `objective` is "total" or "worst". Raises `NoTreeError` or `Interrupted`.
    """
    require_game(game)
    require_choice("effort", effort, EFFORTS)
    first = None if opener is None else game.start().legal(game.word(opener, "opener"))
    search = planner(game.start(), objective, game.max_guesses, memory_mb)
    effort = "exact" if exact else effort
    tree = _search(search, first, effort, progress)
    if tree is None:
        raise _no_tree(game, first, effort, objective)
    longest, allowance = len(tree.histogram), tree.total // STRAGGLERS_ONE_IN
    if exact or longest == game.max_guesses or tree.histogram[-1] > allowance:
        return tree
    search = planner(game.start(), objective, longest - 1, memory_mb)
    try:
        shorter = _search(search, tree.opener, effort, progress)
    except Interrupted:
        raise Interrupted(tree) from None
    if shorter is None or shorter.total > tree.total + allowance:
        return tree
    if shorter.total > tree.total:
        notify(
            f"this tree needs at most {longest - 1} guesses; "
            f"{option('max_guesses', longest)} gives one with a total of {tree.total:,}"
        )
    return shorter


def _search(
    search: _native.Planner, opener: str | None, effort: str, progress: Progress | None
) -> Tree | None:
    def tick(done: int, total: int) -> None:
        if progress:
            progress(done, total, _describe(search.leader()))

    def best(proven: bool) -> Tree | None:
        paths = search.tree()
        # The engine cannot spell a free opener's letters that no secret has.
        return Tree(([opener or p[0], *p[1:]] for p in paths), proven=proven) if paths else None

    try:
        search.solve(opener, effort, tick)
    except KeyboardInterrupt:
        raise Interrupted(best(proven=False)) from None
    return best(proven=effort == "exact")


def planner(
    root: Position, objective: str, limit: int | None, memory_mb: int = MEMORY_MB
) -> _native.Planner:
    """The engine's search from `root`, for games of at most `limit` more guesses."""
    require_choice("objective", objective, OBJECTIVES)
    require_count("memory_mb", memory_mb)
    root.require_candidates()
    return _native.Planner(root.engine, objective == "worst", limit, memory_mb * 2**20)


def _describe(leader: tuple[str, int, int] | None) -> str:
    if leader is None:
        return "no tree yet"
    opener, total, longest = leader
    return f"best so far {upper(opener)} {total:,}, longest {longest}"


def _no_tree(game: Game, opener: str | None, effort: str, objective: str) -> NoTreeError:
    limit = game.max_guesses or 0
    if objective == "worst" and not 0 < limit <= _native.MAX_WORST_GUESSES:
        return NoTreeError(
            f"found no tree within {_native.MAX_WORST_GUESSES} guesses, the most that the "
            "objective 'worst' handles; use the objective 'total'"
        )
    tree = f"tree that opens with {upper(opener)}" if opener else "tree"
    within = f"wins every game within {counted(limit, 'guess', 'guesses')}"
    fix = f"raise {option('max_guesses')}"
    if effort == "exact":
        return NoTreeError(f"no {tree} {within} (proven); {fix}", proven=True)
    wider = {
        option("effort", "high"): effort != "high",
        option("exact", True): game.guesses is not None,
    }
    untried = " or ".join(flag for flag, helps in wider.items() if helps)
    further = untried and f", or try {untried}"
    return NoTreeError(f"found no {tree} that {within}; {fix}{further}")

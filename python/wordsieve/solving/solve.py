"""`solve`: planning or proving a whole strategy."""

from collections.abc import Sequence

from wordsieve.game import Game, Position, position_of
from wordsieve.game.rules import LONGEST_GAME
from wordsieve.solving.builder import TreeBuilder
from wordsieve.solving.certifying import certify, require_certifiable
from wordsieve.solving.failures import Interrupted, NoTreeError
from wordsieve.solving.in_parts import needs_parts, prove_in_parts
from wordsieve.solving.keeping import keep
from wordsieve.solving.search import MEMORY_MB, USUAL_EFFORT, Search, opener_words
from wordsieve.support.errors import Progress, WordsieveError, option
from wordsieve.support.files import AnyPath
from wordsieve.support.text import upper
from wordsieve.tree import Tree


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
    is_shared = results is not None or cluster is not None
    if is_shared and not exact:
        given = option("cluster" if results is None else "results")
        raise WordsieveError(f"{given} is for long proofs; add {option('exact', True)}")
    if certificate is not None:
        require_certifiable(search, certificate, results)

    builder = TreeBuilder(search, fixed, progress)
    try:
        tree = _prove(builder, effort, results, cluster) if exact else _plan(builder)
    except KeyboardInterrupt:
        raise Interrupted(builder.tree(proven=False)) from None
    if certificate is not None:
        certify(builder, certificate, tree)
    if tree is None:
        opening = f" that opens with {', '.join(map(upper, fixed))}" if fixed else ""
        raise NoTreeError(*search.failure("tree" + opening))
    return tree


def _plan(builder: TreeBuilder) -> Tree | None:
    builder.run(builder.search.effort)
    tree = builder.tree(proven=False)
    return None if tree is None else builder.without_stragglers(tree)


def _prove(
    builder: TreeBuilder, effort: str, results: AnyPath | None, cluster: str | None
) -> Tree | None:
    # Unless told otherwise, a proof begins with whatever plan suits it.
    plan = None if effort == USUAL_EFFORT else effort
    if results is not None or cluster is not None or needs_parts(builder):
        prove_in_parts(builder, plan, results, cluster)
    else:
        if plan:
            builder.run(plan)
            keep(builder.tree(proven=False))
        builder.run("exact")
    return builder.tree(proven=True)


def _fixed(root: Position, opener: str | Sequence[str] | None) -> list[str]:
    """The guesses that `opener` names, which must be legal whatever their colours."""
    words = [root.game.word(text, "opener") for text in opener_words(root.game, opener)]
    if len(words) > LONGEST_GAME:
        raise WordsieveError(f"{option('opener')} can fix at most {LONGEST_GAME} guesses")
    for at, word in enumerate(words):
        # Only in hard mode does a guess depend on those before it.
        positions = root.frontier(words[:at]) if root.game.hard else [root]
        for position in positions:
            _require_legal(position, word)
    return words


def _require_legal(position: Position, word: str) -> None:
    if objection := position.objection(word):
        where = f"after {position.moves()}, " if position.history and position.game.hard else ""
        raise WordsieveError(f"{where}{objection}; choose another word")

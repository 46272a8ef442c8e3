"""Writing the certificate of a proof that has been found."""

from pathlib import Path

from wordsieve.solving.builder import TreeBuilder
from wordsieve.solving.failures import Interrupted, UncertifiedError
from wordsieve.solving.keeping import keep
from wordsieve.solving.search import Search
from wordsieve.support.errors import WordsieveError, notify, option, ticker
from wordsieve.support.files import AnyPath, require_writable
from wordsieve.tree import Tree, certificate_file
from wordsieve.tree import certificate as certificates


def require_certifiable(search: Search, path: AnyPath, results: AnyPath | None) -> None:
    """Refuses, before the proof begins, a certificate that could not be written after it."""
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


def certify(builder: TreeBuilder, path: AnyPath, tree: Tree | None) -> None:
    """Writes the certificate that `tree` is the best, or that there is none."""
    search = builder.search
    if tree is None and not search.failure("tree").is_proven:
        return
    played = ",".join(certificates.steps(search.root))
    fixed = [certificates.written(search.game, word) for word in builder.fixed]
    tick = ticker(builder.progress, "writing the certificate")
    text = None
    try:
        keep(tree)
        text = search.engine.certificate(played, fixed, certificate_file.LIMITS, tick)
        certificate_file.save(path, text)
    except KeyboardInterrupt:
        notify("the proof is done, but its certificate was not written")
        raise Interrupted(tree) from None
    except WordsieveError as error:
        if tree and tree.read and text is None:
            tree.proven = False  # It rests on lines that could not be confirmed.
        raise UncertifiedError(str(error), tree) from None

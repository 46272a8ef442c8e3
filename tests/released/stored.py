"""What users keep: results files, certificates, files of games, and the values in pickles."""

from collections.abc import Mapping, Set
from functools import partial
from hashlib import sha256

import wordsieve as ws
from released.surface import RULES, SECRETS, WEIGHTS

GAME = ws.Game(SECRETS, **RULES)
FREE = ws.Game(["ab", "ba", "bc", "ca", "cc"], guesses="any", feedback="positional")
# So many words that a proof records each guess for them, and an opener that tells none apart.
LARGE = ws.Game(
    ("".join(chr(ord("a") + n % 20) for n in sha256(b"%d" % i).digest()[:12]) for i in range(310)),
    guesses=["z" * 12],
)

# The search behind each results file. Between them they write every kind of line.
SEARCHES = {
    "total": partial(ws.openers, GAME, top=2, exact=True),
    "worst": partial(ws.openers, GAME, top=2, exact=True, objective="worst"),
    "planned": partial(ws.openers, GAME, top=2, effort="low"),
    "tight": partial(ws.openers, GAME.replace(max_guesses=3, guesses=["hump"]), exact=True),
    "weighted": partial(ws.openers, GAME.replace(weights=WEIGHTS), top=2, exact=True),
    "strings": partial(ws.openers, FREE, top=2, exact=True),
    "position": partial(ws.solve, GAME.start().after("hope", "bbbb"), exact=True),
    "groups": partial(ws.solve, GAME, opener="bill", exact=True, objective="worst"),
    "guesses": partial(ws.solve, LARGE, opener="z" * 12, exact=True),
    "pairs": partial(ws.openers, GAME, fixed=2, top=2, exact=True),
    "partner": partial(ws.openers, GAME, fixed=2, opener="hope", top=2, exact=True),
}
# Only the first lines of this one are kept, as if its run had been killed.
CUT_SHORT, LINES_KEPT = "guesses", 12

FAMILY = ["bill", "dill", "fill", "gill", "hill", "mill", "pill"]
TRAP = ws.Game([*FAMILY, "bell", "bolt", "help", "hope"], guesses=["chef", "hump"], hard=True)

# The game or position, and the options of `solve`, behind each certificate.
PROOFS = {
    "total.txt": (TRAP.replace(hard=False), {}),
    "packed.txt.gz": (TRAP.replace(hard=False), {}),
    "worst.txt": (TRAP.replace(hard=False), {"objective": "worst"}),
    "weighted.txt": (GAME.replace(weights=WEIGHTS), {}),
    "opener.txt": (GAME, {"opener": "bill"}),
    "fixed.txt": (GAME, {"opener": "bill,hope"}),
    "position.txt": (GAME.start().after("hope", "bbbb"), {}),
    "free.txt": (FREE, {}),
    "hard.txt": (TRAP, {}),
    "strict.txt": (TRAP.replace(strict=True), {}),
    "impossible.txt": (TRAP.replace(hard=False, max_guesses=3, guesses=()), {}),
    "family.txt": (TRAP.replace(max_guesses=4, guesses=()), {}),
}

# Every form of game that a file of them may have, for `english5`.
GAMES = """\
# A comment.
2026-05-01 crane sloth moist
2026-05-02, adieu, story, roost *
13/05/2026; tares; could; cloud
2026-05-03 fight light might night right sight (tight)
fight light might night right sight tight
crane rigor [vigor]
2026-05-06 crane
moist (moist)
crane=bbbbb sloth=ybyyb moist=ggggg # A remark.

Wordle 1,780 3/6*
⬛⬛⬛⬛⬛
🟨⬛🟨🟨⬛
🟩🟩🟩🟩🟩
crane sloth moist

Wordle 1,781 2/6
:white_large_square::white_large_square::white_large_square::white_large_square:⬜ ||crane||
🟩🟩🟩🟩🟩 ||moist||
"""


def games_in(path):
    """What is read from a file of games."""
    history = ws.review(ws.Game.named("english5"), games=path)
    return {
        str(one.line): [one.date, [turn.guess for turn in one.turns], one.secret]
        for one in history.games
    }


def attributes(result):
    """The value of each public attribute, as JSON."""
    names = [
        name for name in dir(result) if not name.startswith("_") and name not in ("engine", "coach")
    ]
    values = {name: getattr(result, name) for name in names}
    if isinstance(result, list):
        values["items"] = list(result)
    return {name: plain(value) for name, value in values.items() if not callable(value)}


def plain(value):
    if isinstance(value, ws.Game):
        return value.fingerprint
    if isinstance(value, ws.Position):
        return plain([value.game, value.history])
    if isinstance(value, Mapping):
        return {str(key): plain(one) for key, one in value.items()}
    if isinstance(value, Set):
        return sorted(value)
    if type(value) in (list, tuple):
        return [plain(one) for one in value]
    return value if isinstance(value, str | int | float | None) else attributes(value)

"""The checker in lean/, as a program. Its theorem and axioms are checked when it is built."""

import math
import re
import subprocess
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import wordsieve as ws
from support import ROOT, feedback, word_lists

pytestmark = pytest.mark.lean

LEAN = ROOT / "lean"
CHECK = LEAN / ".lake/build/bin/check"
HEADER = "wordsieve-certificate 1"
FAMILY = ["bill", "fill", "hill", "mill"]
PROOF = [HEADER, *(f"{word}=bggg 6" for word in FAMILY), "- 10"]
SHOWN = re.compile(
    r"The certificate holds: no strategy(?: that opens with (\S+))? "
    r"(?:has a total under (\d+)|wins every game within the limit)\.\n\Z"
)


class Puzzle(NamedTuple):
    secrets: list[str]
    guesses: list[str]
    hard: bool = False
    limit: int | None = None
    opening: tuple[str, ...] = ()


def run(*arguments, input=b""):
    """The exit status and all that is printed. A crash or a panic fails the test."""
    assert CHECK.exists(), "run `make lean-check`"
    done = subprocess.run([CHECK, *arguments], input=input, capture_output=True, timeout=60)
    said = (done.stdout + done.stderr).decode()
    assert done.returncode in (0, 1, 2) and "PANIC" not in said and "uncaught" not in said, said
    return done.returncode, said


def check(puzzle, certificate):
    """Runs the checker on a certificate, given as bytes or as lines."""
    if not isinstance(certificate, bytes):
        certificate = "".join(f"{line}\n" for line in certificate).encode()
    flags = ["--hard"] if puzzle.hard else []
    flags += ["--max-guesses", str(puzzle.limit)] if puzzle.limit else []
    with TemporaryDirectory() as folder:
        secrets, guesses = Path(folder, "secrets"), Path(folder, "guesses")
        secrets.write_text("\n".join(puzzle.secrets), "utf-8")
        guesses.write_text("\n".join(puzzle.guesses), "utf-8")
        return run(secrets, guesses, "-", *flags, input=certificate)


def shown(said):
    """The opening and the bound that the checker says it has shown."""
    opening, bound = SHOWN.search(said).groups()
    return tuple(opening.split(",")) if opening else (), int(bound) if bound else math.inf


def certify(puzzle):
    """The engine's least total, and the lines of its certificate."""
    game = ws.Game(
        puzzle.secrets, guesses=puzzle.guesses, hard=puzzle.hard, max_guesses=puzzle.limit
    )
    with TemporaryDirectory() as folder:
        path = Path(folder, "proof.txt")
        try:
            tree = ws.solve(game, exact=True, opener=puzzle.opening or None, certificate=path)
        except ws.NoTreeError:
            return math.inf, path.read_text().splitlines()
        return tree.total, path.read_text().splitlines()


def respects(word, guess, colours):
    """Hard mode's rule for one earlier turn."""
    tiles = list(zip(guess, colours, word, strict=True))
    revealed = Counter(letter for letter, colour, _ in tiles if colour != "b")
    keeps_greens = all(letter == ours for letter, colour, ours in tiles if colour == "g")
    return keeps_greens and revealed <= Counter(word)


def optimum(puzzle):
    """The least total, by trying every strategy."""

    @cache
    def best(candidates, legal, left, opening):
        if left == 0:
            return math.inf
        if len(candidates) == 1 and not opening:
            return 1
        tried = legal.intersection(opening[:1]) if opening else legal
        costs = (cost(guess, candidates, legal, left, opening) for guess in tried)
        return min(costs, default=math.inf)

    def cost(guess, candidates, legal, left, opening):
        groups = defaultdict(list)
        for secret in candidates - {guess}:
            groups[feedback(guess, secret)].append(secret)
        if not opening and len(groups) == 1 and guess not in candidates:
            return math.inf
        total = len(candidates)
        for colours, group in groups.items():
            still = (word for word in legal if not puzzle.hard or respects(word, guess, colours))
            total += best(frozenset(group), frozenset(still), left - 1, opening[1:])
        return total

    words = frozenset(puzzle.secrets + puzzle.guesses)
    return best(frozenset(puzzle.secrets), words, puzzle.limit or math.inf, puzzle.opening)


@st.composite
def families(draw):
    """A few sets of words that differ in one place."""
    chance = draw(st.randoms(use_true_random=True))
    words = set()
    for _ in range(chance.randint(2, 4)):
        stem, place = "".join(chance.choices("abc", k=3)), chance.randrange(3)
        letters = chance.sample("abcdefgh", chance.randint(3, 6))
        words |= {stem[:place] + letter + stem[place + 1 :] for letter in letters}
    return sorted(words)


@st.composite
def puzzles(draw):
    secrets = draw(families() | word_lists(most=16, lengths=(2, 3, 4, 5, 7, 12)))
    guesses = draw(st.just([]) | word_lists(most=5, lengths=[len(secrets[0])]))
    hard = draw(st.booleans())
    limit = draw(st.sampled_from([None, None, 6, 5, 5, 4, 4, 3, 2, 1]))
    # The engine refuses a second fixed guess that hard mode forbids after some feedback.
    count = draw(st.sampled_from([0, 0, 1] if hard else [0, 0, 1, 2]))
    opening = draw(st.permutations(sorted({*secrets, *guesses})))[:count]
    return Puzzle(secrets, guesses, hard, limit, tuple(opening[:limit]))


def raised(line, by):
    """The claim with a higher bound. The first line has a number too, and is left alone."""
    turns, bound, *family = line.split(" ")
    if line == HEADER or bound == "inf":
        return line
    return " ".join([turns, str(int(bound) + by), *family])


def assert_sound(puzzle, certificate):
    status, said = check(puzzle, certificate)
    if status == 0:
        opening, bound = shown(said)
        assert bound <= optimum(puzzle._replace(opening=opening))
    else:
        assert status == 1 and re.match(r"The certificate is refused: line \d+: ", said), said


thorough = settings(max_examples=2 * settings().max_examples)


@thorough
@given(puzzles())
def test_it_accepts_what_the_engine_proves_and_no_more(puzzle):
    total, lines = certify(puzzle)
    status, said = check(puzzle, lines)
    assert status == 0, said
    assert shown(said) == (puzzle.opening, total)
    assert total == optimum(puzzle)
    if total < math.inf:
        assert check(puzzle, [*lines[:-1], raised(lines[-1], 1)])[0] == 1


@thorough
@given(puzzles(), st.randoms(use_true_random=True))
def test_claims_raised_dropped_or_reordered_show_nothing_false(puzzle, chance):
    _, (_, *claims, last) = certify(puzzle)
    assume(claims)
    higher = [raised(line, chance.choice([0, 1, 1, 2, math.inf])) for line in claims]
    fewer = [line for line in claims if chance.random() < 0.8]
    shuffled = chance.sample(claims, len(claims))
    false = raised(last, chance.choice([1, math.inf]))
    for body in (higher, fewer, shuffled, [*claims, false]):
        assert_sound(puzzle, [HEADER, *body, chance.choice([last, false])])


@thorough
@given(puzzles(), st.randoms(use_true_random=True))
def test_changed_bytes_show_nothing_false(puzzle, chance):
    whole = "\n".join(certify(puzzle)[1]).encode()
    for _ in range(4):
        changed = bytearray(whole)
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(HEADER), len(changed) + 1)
            new = chance.choices(b"0123456789abgy,=~- \n\r\0\xc3\xff", k=chance.randint(0, 2))
            changed[place : place + chance.randint(0, 2)] = new
        assert_sound(puzzle, bytes(changed))
    assert_sound(puzzle, whole[: chance.randrange(len(whole))])


@thorough
@given(puzzles(), st.booleans(), st.sampled_from([None, 2, 3, 4, 5]))
def test_a_certificate_for_other_rules_shows_nothing_false(puzzle, hard, limit):
    assert_sound(puzzle._replace(hard=hard, limit=limit), certify(puzzle)[1])


def test_both_family_forms_are_checked():
    secrets = [letter + stem for stem in ("ill", "ust", "ack") for letter in "bfmnprs"]
    puzzle = Puzzle(secrets, [], hard=True, limit=5)
    total, lines = certify(puzzle)
    assert any("~" in line.split(" ")[0] for line in lines)
    assert any("~" in line.split(" ")[-1] for line in lines)
    assert shown(check(puzzle, lines)[1]) == ((), total)


def test_the_parts_of_a_claim_must_reach_it():
    puzzle = Puzzle([*FAMILY, "oops"], [], hard=True)
    lines = [HEADER, *(f"bill~1,{word}=bggg 6" for word in FAMILY), "bill~1 10"]
    assert check(puzzle, [*lines, "- 11 bill~1"])[0] == 0
    status, said = check(puzzle, [*lines, "- 12 bill~1"])
    assert status == 1 and "the sum of its parts is only shown to cost 11" in said


def test_it_says_what_is_shown_and_of_which_game():
    assert check(Puzzle(FAMILY, ["oops"], hard=True, limit=4), PROOF) == (
        0,
        "Secrets: 4. Guesses: 5. Rules: hard mode, with a limit of 4.\n"
        "The certificate holds: no strategy has a total under 10.\n",
    )


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([*PROOF[:-1], "- 11"], "line 6: it claims 11, but the guess 'bill' is only shown to cost"),
        ([*PROOF[:2], *PROOF[3:]], "line 5: it claims 10, but the guess 'fill'"),
        ([HEADER, "- 10", *PROOF[1:]], "line 2: it claims 10"),
        ([*PROOF[:-1], "bill 10", "oops 14", "- 14"], "line 7: it claims 14"),
        (PROOF[:-1], "line 5: the last claim must be about the start"),
        ([HEADER, "objective worst", "- 1"], "line 2: this checker is for totals"),
        ([HEADER, "bill=yyyy 1", "- 1"], "line 2: no secret of this game fits"),
        ([HEADER, "bill~5 1", "- 1"], "line 2: it is no claim"),
        ([HEADER, "- 1_0"], "line 2: it is no claim"),
        ([HEADER, "bill," * 300 + "bill 1"], "line 2: the limit is 300 turns"),
        ([HEADER, "- " + "9" * 10**6], "line 2: the limit is 20000 bytes"),
        ([HEADER], "line 1: it has no claims"),
        ([], "line 1: a certificate begins with"),
    ],
)
def test_a_refusal_names_its_line(lines, message):
    status, said = check(Puzzle(FAMILY, []), lines)
    assert status == 1 and message in said


def test_files_may_be_untidy(write):
    secrets = write("\ufeffBILL\r\n\r\nfill\r\nHill \r\nmill\r\nbill", "secrets.txt")
    proof = write("\r\n".join(PROOF) + "\r\n\r\n", "proof.txt")
    status, said = run(secrets, secrets, proof)
    assert status == 0 and said.startswith("Secrets: 4. Guesses: 4.")


def test_letters_need_not_be_ascii():
    words = [word.replace("i", "ы").replace("l", "=") for word in FAMILY]
    assert check(Puzzle(words, []), [HEADER, *(f"{word}=bggg 6" for word in words), "- 10"])[0] == 0


@pytest.mark.parametrize(
    ("secrets", "flags", "message"),
    [
        (FAMILY, ["--strict"], "no option '--strict'"),
        (FAMILY, ["--max-guesses"], "needs a number"),
        (FAMILY, ["--max-guesses", "0"], "from 1 up"),
        (FAMILY, ["extra"], "give three files"),
        ([], [], "has no words"),
        (["bill", "fills"], [], "line 2: 'fills' does not have 4 letters"),
        (["bill 3"], [], "line 1: it is not one word"),
        (b"b\xffll", [], "line 1: it is not UTF-8"),
    ],
)
def test_bad_input_is_told_from_a_refusal(write, secrets, flags, message):
    status, said = run(write(secrets), write([], "guesses.txt"), write(PROOF, "proof.txt"), *flags)
    assert status == 2 and message in said


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_read_is_bad_input(write, tmp_path, name):
    status, said = run(write(FAMILY), write(FAMILY), tmp_path / name)
    assert status == 2 and "cannot read" in said


def test_the_sources_take_no_short_cut():
    forbidden = re.compile(
        r"\b(sorry|admit|axiom|implemented_by|extern|export|unsafe|partial|opaque|csimp|Mathlib"
        r"|native|native_decide|bv_decide|set_option|macro|macro_rules|notation|syntax|elab)\b"
    )
    sources = [path for path in LEAN.rglob("*.lean") if ".lake" not in path.parts]
    assert LEAN / "Checker/Game.lean" in sources
    assert {path.name: forbidden.findall(path.read_text("utf-8")) for path in sources} == {
        path.name: [] for path in sources
    }
    assert "require" not in (LEAN / "lakefile.toml").read_text()


def test_the_manual_shows_the_theorems_that_are_proven():
    manual = (ROOT / "docs/lean.md").read_text("utf-8")
    proofs = (LEAN / "Checker.lean").read_text("utf-8")
    shown = re.findall(r"(?ms)^theorem (\w+)(.*?)\n(?:\n|```)", manual)
    assert [name for name, _ in shown] == ["no_lower_total", "no_strategy"]
    for name, statement in shown:
        proven = re.search(rf"(?ms)^theorem {name}\b(.*?):=", proofs)[1]
        assert proven.split() == statement.split()
        assert re.search(rf"#guard_msgs in\s+#print axioms {name}\b", proofs)


def test_what_the_theorems_mean_is_defined_in_one_file():
    """A reader who trusts that file need read no other."""
    trusted = (LEAN / "Checker/Game.lean").read_text("utf-8")
    definition = re.compile(r"(?m)^(?:def|abbrev|structure|inductive) ([\w.]+)")
    names = set(definition.findall(trusted))
    assert "Game.Achieves" in names and not re.search(r"(?m)^import\b", trusted)
    for path in LEAN.glob("Checker/*.lean"):
        if path.name != "Game.lean":
            assert names.isdisjoint(definition.findall(path.read_text("utf-8"))), path

"""Certificates: what `solve` writes checks, its bound is the optimum, and no false one passes."""

import math
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordsieve as ws
from proving import FREE, HEADER, ILLS, certify, optimum, questions
from support import FIVES, ROOT, SIXES, cli, cli_json, refusal
from wordsieve import _native
from wordsieve.tree import certificate_file


def result_of(text):
    bound = text.split()[-1 if text.rstrip().split("\n")[-1].count(" ") == 1 else -2]
    return math.inf if bound == "inf" else int(bound)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("certificates") / "proof.txt"


@settings(max_examples=2 * settings().max_examples)
@given(question=questions())
def test_a_certificate_checks_and_its_bound_is_the_optimum(path, question):
    tree = certify(path, *question)
    verdict = ws.verify(question[0], tree, certificate=path)
    assert verdict.refusal is None
    assert (verdict.optimal, verdict.impossible) == (tree is not None, tree is None)
    assert result_of(path.read_text()) == optimum(*question)


@pytest.mark.parametrize("options", [{}, FREE])
@pytest.mark.parametrize("limit", [1, 2, 3, 4])
def test_fixed_guesses_may_outnumber_the_turns(path, limit, options):
    game = ws.Game([word[:2] for word in ILLS], max_guesses=limit, **options)
    for root, count in product([game.start(), game.start().after("bi", "bg")], range(1, 5)):
        if len(root.history) < limit:
            fixed = game.secrets[-count:]
            certify(path, root, fixed=fixed)
            assert ws.verify(root, certificate=path).refusal is None
            assert result_of(path.read_text()) == optimum(root, "total", fixed)


def test_a_verdict_names_the_turns_and_the_opening_that_it_is_about(write, path):
    files = ["--words", write(ILLS), "--max-guesses", 3, "--certificate", path, "bill=bggg"]
    solved = cli("solve", *files, "--exact", "--opener", "fill,hill")
    assert "within 3 guesses after BILL=BGGG (proven)" in solved.output
    verdict = "holds: after BILL=BGGG, no strategy that opens with FILL then HILL wins every game"
    assert verdict in cli("verify", *files).stdout


def raise_claim(line, by):
    steps, bound, *family = line.split(" ")
    return " ".join(
        [steps, "inf" if by is None or bound == "inf" else str(int(bound) + by), *family]
    )


def tampered(text, chance):
    """A certificate with its result raised, and with other changes that may help that along."""
    lines = text.splitlines()
    first = 2 if lines[1] == "objective worst" else 1
    head, claims = lines[:first], lines[first:]
    by, share = chance.choice([1, 1, 2, None]), chance.choice([0, 0.2, 1])
    claims = [raise_claim(one, by) if chance.random() < share else one for one in claims[:-1]]
    last = raise_claim(lines[-1], by)
    match chance.randrange(6):
        case 0:
            chance.shuffle(claims)
        case 1:
            claims = [one for one in claims if chance.random() < 0.8]
        case 2:  # Claims that would rest on themselves, or on each other.
            claims = [*claims, *claims, last]
        case 3:  # Claims that hold only after a wasted turn, or only of one guess.
            claims += [raise_claim(f"{one.split(',')[0].split()[0]},{one}", by) for one in claims]
        case 4:
            claims = [one.replace(" ", f",{one.split('=')[0]} ", 1) for one in claims]
    data = bytearray("\n".join([*head, *claims, last]).encode())
    for _ in range(chance.choice([0, 0, 1, 4])):
        data[chance.randrange(len(data))] = chance.choice(b"abgy019,=~- \n\xff")
    return bytes(data)


@given(question=questions(), chance=st.randoms(use_true_random=True))
def test_no_change_makes_a_bound_above_the_optimum_pass(path, question, chance):
    root, objective, _ = question
    certify(path, *question)
    text = path.read_text()
    for _ in range(12):
        path.write_bytes(tampered(text, chance))
        if (verdict := ws.verify(root, certificate=path)).refusal:
            assert verdict.refusal.startswith("line ") and verdict.lower_bound is None
        else:
            shown = result_of(path.read_text(errors="replace"))
            assert shown <= optimum(root, objective, [*verdict.opening])


@pytest.mark.parametrize(
    ("words", "options", "objective"),
    [
        (FIVES[::9], {"guesses": FIVES[::2]}, "total"),
        (FIVES[::9], {"max_guesses": 3}, "total"),
        (FIVES[::9], {"max_guesses": 4}, "worst"),
        ([word for word in FIVES if word.endswith("s")][:400], {"max_guesses": 4}, "total"),
        (FIVES[::9], {"weights": {word: at % 17 for at, word in enumerate(FIVES)}}, "total"),
        (FIVES[:500], {"hard": True, "max_guesses": 5}, "total"),
        (FIVES[:300], {"hard": True}, "worst"),
        (FIVES[:300], {"strict": True, "max_guesses": 6}, "total"),
        (SIXES[3000:3030], FREE, "total"),
        (["été", "êta", "ôte", "ota", "fée", "née", "tée"], {"fold_accents": True}, "total"),
        (
            ["1=1", "1~2", "2=2", "3=1", "2=1", "--1", "4=1"],
            {"symbols": True, "hard": True},
            "total",
        ),
    ],
)
def test_larger_and_stranger_games(path, words, options, objective):
    game = ws.Game(words, **options)
    tree = certify(path, game, objective)
    verdict = ws.verify(game, tree, certificate=path)
    assert verdict.optimal if tree else verdict.impossible
    if tree:
        score = list(tree.histogram) if objective == "worst" else tree.weighted_mean or tree.total
        assert verdict.lower_bound == pytest.approx(score)
        *lines, last = path.read_text().splitlines()
        path.write_text("\n".join([*lines, raise_claim(last, 1)]))
        assert f"line {len(lines) + 1}: it claims" in ws.verify(game, certificate=path).refusal
    if not game.hard:
        assert "~" not in path.read_text()


@pytest.mark.real
@pytest.mark.parametrize(
    ("flags", "total"),
    [([], 7920), (["--hard"], 8122), pytest.param(["--strict"], 8125, marks=pytest.mark.slow)],
)
def test_salet(tmp_path, flags, total):
    files = ["--game", "wordle", *flags, "--certificate", tmp_path / "proof.gz"]
    cli_json("solve", *files, "--exact", "--opener", "salet", "-o", tmp_path / "tree")
    verdict = cli_json("verify", *files, tmp_path / "tree")
    assert (verdict["lower_bound"], verdict["optimal"], verdict["opening"]) == (
        total,
        True,
        ["salet"],
    )


@pytest.mark.slow
@pytest.mark.real
@pytest.mark.parametrize(
    ("name", "options", "question", "bound"),
    [
        ("wordle", {}, (), 7920),
        ("wordle", {"hard": True}, (), 8122),
        ("wordle", {"max_guesses": 4}, (), None),
        ("golf", {}, ("worst",), "33 of five"),
        ("codingame", {}, ("total", ["calies"]), 33_238),
    ],
)
def test_the_long_proofs(path, name, options, question, bound):
    game = ws.Game.named(name, **options)
    verdict = ws.verify(game, certify(path, game, *question), certificate=path)
    assert verdict.optimal or verdict.impossible
    assert verdict.lower_bound[4:] == [33] if name == "golf" else verdict.lower_bound == bound


def test_the_example_of_the_manual(path):
    certify(path, ws.Game(ILLS))
    assert f"```\n{path.read_text()}```" in (ROOT / "docs/certificates.md").read_text()


@pytest.mark.parametrize(
    ("options", "lines", "cause"),
    [
        ({}, ["- 10"], "line 2: it claims 10, but the guess 'bill' is only shown to cost 9"),
        ({}, ["bill=bggg 6"], "line 2: its last claim is about 'bill=bggg'"),
        ({}, [], "line 1: it has no claims"),
        ({}, ["crane=bbbbb 6", "- 9"], "line 2: it is no claim about words of this length"),
        ({}, ["bill=bbbb 6", "- 9"], "line 2: no secret of this game fits"),
        ({}, ["- " + "9" * 5000], "line 2: it is no claim"),
        ({}, ["bill," * 301 + "bill 1", "- 9"], "line 2: the limit is 300 turns"),
        # Each of these claims is true, but says nothing of the group that would need it.
        ({"max_guesses": 4}, ["zzzz=bbbb,bill=bggg inf", "bill inf"], "line 3"),
        ({}, ["bill=bggg,zzzz 7", "bill 11"], "line 3"),
        ({"hard": True, "guesses": ["fhmb"]}, ["bill=bggg 6", "bill=bggg 6", "- 10"], "line 4"),
    ],
)
def test_a_refusal_names_the_line(write, options, lines, cause):
    verdict = ws.verify(ws.Game(ILLS, **options), certificate=write([HEADER, *lines]))
    assert verdict.refusal.startswith(cause) and verdict.optimal is False


def test_verify_says_what_is_shown_and_exits_with_one_unless_optimal(write, tmp_path):
    game = ["--words", write(FIVES[::40])]
    proof, best, worse = (tmp_path / name for name in ("proof.gz", "best", "worse"))
    files = [*game, "--certificate", proof]
    total = cli_json("solve", *files, "--exact", "-o", best)["total"]
    assert cli_json("solve", *game, "--opener", FIVES[0], "-o", worse)["total"] > total
    assert cli("verify", *files, best).stdout.endswith("The strategy is optimal.\n")
    verdict = cli_json("verify", *files, worse, status=1)
    assert (verdict["optimal"], verdict["lower_bound"]) == (False, total)
    assert "optimal" not in cli_json("verify", *game, best)
    assert "about '-', not about FUZZY" in cli("verify", *files, "fuzzy=bbbbb").stdout
    cli_json("solve", *files, "--exact", "--opener", FIVES[0], "-o", worse)
    assert "optimal for this opening" in cli("verify", *files, worse).stdout
    assert "it is about opening with" in cli_json("verify", *files, best, status=1)["refusal"]
    cli_json("solve", *files, "--exact", "--max-guesses", 2, status=1)
    assert (
        "no strategy wins every game within 2" in cli("verify", *files, "--max-guesses", 2).stdout
    )
    assert cli_json("verify", *files, status=1)["refusal"]
    proof.write_bytes(proof.read_bytes()[:-9])
    assert "cut short" in cli_json("verify", *files, best, status=1)["refusal"]


def test_a_certificate_may_be_saved_by_windows(path):
    tree = certify(path, game := ws.Game(ILLS))
    path.write_bytes(("\ufeff" + path.read_text() + "\n").replace("\n", " \r\n").encode())
    assert ws.verify(game, tree, certificate=path).optimal


def test_what_cannot_be_certified_is_refused_before_the_work(write, tmp_path, monkeypatch):
    solve, proof = ["solve", "--words", write(ILLS), "--certificate"], tmp_path / "proof"
    assert "add --exact" in refusal(*solve, proof)
    assert "would replace" in refusal(*solve, proof, "--exact", "-o", proof)
    assert "would replace" in refusal(*solve, proof, "--exact", "--results", proof)
    assert "would replace the input" in refusal(*solve, solve[2], "--exact")
    assert "name a file" in refusal(*solve, "-", "--exact")
    monkeypatch.setattr(_native, "MAX_CHECKED_SECRETS", 3)
    assert "at most 3 secrets" in refusal(*solve, proof, "--exact")
    assert not proof.exists()


@pytest.mark.parametrize(("failure", "status"), [(KeyboardInterrupt, 130), (ws.WordsieveError, 2)])
def test_the_tree_is_kept_if_its_certificate_is_not(write, tmp_path, monkeypatch, failure, status):
    def fail(*_):
        raise failure("no room")

    monkeypatch.setattr(certificate_file, "save", fail)
    files = "-o", tmp_path / "tree", "--certificate", tmp_path / "proof"
    assert cli_json("solve", "--words", write(ILLS), "--exact", *files, status=status)["proven"]
    assert (tmp_path / "tree").exists()


def test_both_passes_show_progress(path):
    game, notes = ws.Game(random.Random(0).sample(FIVES, 1000), guesses=FIVES), set()
    options = {"certificate": path, "progress": lambda done, total, note: notes.add(note)}
    ws.verify(game, ws.solve(game, exact=True, **options), **options)
    assert {"writing the certificate", "checking the claims"} <= notes


def test_the_checker_uses_nothing_of_the_engine():
    assert "wordsieve-core" not in (ROOT / "rust/checker/Cargo.toml").read_text()

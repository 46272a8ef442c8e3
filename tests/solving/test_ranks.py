"""`openers --opener`: how good an opener is."""

import random

import pytest

import make_ranks
import wordsieve as ws
from support import FIVES, cli, cli_json, refusal
from wordsieve.solving import census
from wordsieve.solving.search import Task

pytestmark = pytest.mark.filterwarnings("ignore:.*A rank means")


@pytest.mark.parametrize(
    ("options", "objective"),
    [
        ({}, "total"),
        ({}, "worst"),
        ({"hard": True, "max_guesses": 3}, "total"),
        ({"weights": {word: at % 7 + 1 for at, word in enumerate(FIVES)}}, "total"),
    ],
)
def test_a_proven_rank_counts_the_openers_that_are_better(options, objective):
    game = ws.Game(FIVES[::80], guesses=FIVES[::50], **options)
    every = ws.openers(game, exact=True, top=1000, objective=objective)

    def key(one):
        if objective == "worst":
            return len(one.histogram), one.histogram[::-1]
        return round(one.weighted_mean or one.mean, 9)

    known = {one.word: key(one) for one in every}
    for word in random.Random(0).sample(sorted(game.listed), 8):
        [rated] = ws.openers(game, opener=word, exact=True, objective=objective)
        better = [one for one in known.values() if word not in known or one < known[word]]
        assert (rated.rank, rated.rank_proven) == (len(better) + 1, True)
        assert (rated.total is None) == (word not in known)
        if rated.total and objective == "total":
            assert rated.behind == pytest.approx(known[word] - key(every[0]), abs=1e-8)


@pytest.mark.parametrize("count", [1, 7, 100, 1001])
def test_a_sample_stands_for_all_and_grows_with_its_density(count):
    words = list(map(str, range(count)))
    sparse, dense = (dict(census.sample(words, density)) for density in (8, 16))
    assert sum(sparse.values()) == sum(dense.values()) == count
    assert set(words[:8]) <= set(sparse) <= set(dense)


def test_it_says_what_a_rank_will_cost(write):
    game = "openers", "--words", write(FIVES[::50])
    shown = cli(*game, "--opener", FIVES[0], FIVES[50])
    assert "A rank means planning 70 openers, which may take up to" in shown.stderr
    assert "Ranks are among 70 openers" in shown.stdout
    assert "leave out --top" in refusal(*game, "--opener", FIVES[0], "--top", 3)
    assert "not among the guesses" in refusal(*game, "--opener", "zzzzz")
    assert "put --opener before it" in refusal(*game, FIVES[0])


@pytest.mark.real
@pytest.mark.parametrize("label", make_ranks.LABELS)
def test_a_stored_table_is_what_the_engine_gives(label):
    search = make_ranks.search_of(label)
    entries = census.stored(search, census.population(search)).entries
    for word, cost, _ in entries[:1] if "hard" in label else random.Random(0).sample(entries, 5):
        assert dict(search.compare(Task((word,)), None)).get(word) == cost


@pytest.mark.real
def test_an_estimated_rank_is_in_range_whatever_else_was_asked():
    game = ws.Game.named("wordle")
    found = ws.openers(game, opener=["salet", "reast", "immix", "qajaq"])
    assert [one.rank for one in found] == sorted(one.rank for one in found)
    assert found[0].rank == 1 and found[-1].rank <= found.among
    for one in found[1:3]:
        assert ws.openers(game, opener=one.word)[0].rank == one.rank


@pytest.mark.parametrize("label", make_ranks.LABELS[3:])
def test_the_best_openers_of_hard_mode_have_a_rank_each(label):
    leaders = make_ranks.tables()[label]["leaders"]
    thin = census.Census([census.Entry("other", max(leaders.values()) + 1, 100)], leaders)
    for word, cost in leaders.items():
        assert thin.rank(word, cost) == 1 + sum(other < cost for other in leaders.values())


def test_no_opener_is_behind_by_less_than_nothing():
    # The opener with the best worst case here is not the one with the least total.
    words = "trats grats waler cetes waker citer cytes cited prats woker cites water citee wafer"
    game = ws.Game([*words.split(), "drats"], feedback="positional")
    rated = ws.openers(game, opener=list(game.secrets), objective="worst", exact=True)
    assert min(one.total for one in rated) < rated[0].total
    assert min(one.behind for one in rated) == 0


@pytest.mark.real
@pytest.mark.parametrize("words", ["adieu crane", "adieu,crane", " adieu, crane"])
def test_the_words_choose_the_game_however_they_are_parted(words, monkeypatch):
    def refuse(game, **_):
        raise ws.WordsieveError(f"asked about {game.name}")

    monkeypatch.setattr(ws, "openers", refuse)
    assert "asked about daily" in refusal("openers", "--opener", words)


@pytest.mark.real
def test_adieu():
    """Selby has 11,815, which is about 7,580th."""
    found = cli_json("openers", "--game", "nyt", "--opener", "adieu")
    [adieu] = found["openers"]
    assert adieu["total"] == pytest.approx(11_815, abs=2) and found["best"] == "tarse"
    assert adieu["rank"] == pytest.approx(7580, rel=0.05) and not adieu["rank_proven"]
    assert cli_json("openers", "--opener", "tarse")["openers"][0]["rank"] == 1
    hard = cli("openers", "--game", "nyt", "--hard", "--opener", "roneo")
    assert hard.exit_code == 1 and "No strategy with RONEO wins every game" in " ".join(
        hard.stdout.split()
    )

"""Results as the real games share them: read back exactly, or refused whole."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import FIVES, cli_json, feedback
from wordsieve.coach.session import Session, position_after

pytestmark = pytest.mark.filterwarnings("ignore:.*(result says|new game|being pasted)")

GAMES = {boards: ws.Game.named("english5", boards=boards) for boards in range(1, 9)}
HEADINGS = {
    1: ["Wordle 1,010 4/6", ""],
    2: ["Daily Dordle 0100 3&X/7"],
    4: ["Daily Quordle 100", "5️⃣🟥", "7️⃣6️⃣", "m-w.com/games/quordle"],
    8: ["Daily Octordle #100", "8️⃣🔟", "🕚🕛", "🟥4️⃣", "5️⃣6️⃣", "Score: 70"],
}
FOOTERS = [
    [],
    ["zaratustra.itch.io/dordle"],
    ["", "https://nerdlegame.com #nerdle"],
    ["WordleBot", "Skill 99/99"],
]


def squares(row, grey):
    return row.translate({ord("g"): "🟩", ord("y"): "🟨", ord("b"): grey})


def grid(guesses, secrets, across):
    """Blocks of boards side by side. Black squares pad a board that is won, while others go on."""
    lines, grey = [], "⬜" if len(secrets) > 1 else "⬛"
    for start in range(0, len(secrets), across):
        block = secrets[start : start + across]
        for turn, guess in enumerate(guesses):
            if not set(block) <= set(guesses[:turn]):
                rows = [
                    "⬛" * 5 if one in guesses[:turn] else squares(feedback(guess, one), grey)
                    for one in block
                ]
                lines.append(" ".join(rows))
        lines.append("")
    return lines[:-1]


def history(guesses, secrets):
    return tuple(
        (guess, "/".join(feedback(guess, one) for one in secrets if one not in guesses[:turn]))
        for turn, guess in enumerate(guesses)
    )


@st.composite
def games(draw):
    """Some are lost: not every secret is among the guesses."""
    chance, boards = draw(st.randoms(use_true_random=True)), draw(st.integers(1, 8))
    secrets = chance.sample(FIVES, boards)
    found = chance.sample(secrets, chance.choice([boards, chance.randint(0, boards)]))
    guesses = [*chance.sample(sorted(set(FIVES) - set(secrets)), 3), *found[1:]]
    chance.shuffle(guesses)
    return guesses + found[:1], secrets


def line_by_line(game, lines):
    session = Session(game)
    for line in lines:
        session.enter(line, suggested="wrong")
    session.finish()
    return session.position.history


@given(games(), st.sampled_from([1, 2, 2, 4, 8]), st.booleans(), st.sampled_from(FOOTERS))
def test_a_shared_game_is_read_back_exactly(game, across, headed, footer):
    guesses, secrets = game
    heading = HEADINGS.get(len(secrets), ["Daily Manydle #7"]) * headed
    lines = [*heading, *grid(guesses, secrets, across), *footer, *guesses]
    wanted, game = history(guesses, secrets), GAMES[len(secrets)]
    assert position_after(game, "\r\n".join(lines)).history == wanted
    assert line_by_line(game, lines) == wanted


@given(
    games(),
    st.sampled_from(["{row} {word}", "{row} ||{word}||", "{word} {row}", "{row} >!{word}!< 245\n"]),
)
def test_words_may_stand_beside_their_rows(game, form):
    guesses, secrets = game
    rows = grid(guesses, secrets, 8)
    lines = [
        form.format(row=row, word=word.upper()) for row, word in zip(rows, guesses, strict=True)
    ]
    text = "\n".join(["Wordle 100 3/6", *lines])
    assert position_after(GAMES[len(secrets)], text).history == history(guesses, secrets)
    assert line_by_line(GAMES[len(secrets)], text.split("\n")) == history(guesses, secrets)


@given(games(), st.integers(1, 8))
def test_a_result_of_other_boards_invents_no_game(game, boards):
    guesses, secrets = game
    lines = ["Daily Manydle 100 4/9", *grid(guesses, secrets, 2), *guesses]
    if boards == len(secrets):
        lines[1] = lines[1][:-1]
    with pytest.raises(ws.WordsieveError):
        position_after(GAMES[boards], "\n".join(lines))
    session = Session(GAMES[boards])
    with pytest.raises(ws.WordsieveError):
        for line in lines:
            session.enter(line, suggested="wrong")
    assert session.position.history == ()


def test_a_second_result_is_a_new_game():
    first = ["Wordle 1 2/6", *grid(["crane", "moist"], ["moist"], 1), "crane", "moist"]
    second = ["Wordle 2 2/6", *grid(["sloth", "cigar"], ["cigar"], 1), "sloth", "cigar"]
    assert line_by_line(GAMES[1], first + second) == history(["sloth", "cigar"], ["cigar"])


def test_nerdle_is_read_with_its_footer():
    text = "nerdlegame 100 1/6\n\n" + "🟩" * 8 + "\n\nhttps://nerdlegame.com #nerdle\n12+35=47"
    assert position_after(ws.Game.named("nerdle"), text).won


@pytest.mark.real
@pytest.mark.parametrize(("name", "boards"), [("dordle", 2), ("quordle", 4), ("octordle", 8)])
def test_the_named_games_of_several_boards(name, boards):
    game = ws.Game.named(name)
    assert game == ws.Game.named("wordle", boards=boards)
    advice = cli_json(
        "assist", "--boards", boards, "--top", 50, "carle=" + "/".join(["ybbbb"] * boards)
    )
    assert advice["game"] == name and {one["word"] for one in advice["suggestions"]} <= game.guesses


GRID = ["Wordle 1 3/6", *grid(["crane", "sloth", "moist"], ["moist"], 1)]


@pytest.mark.parametrize(
    "words",
    [
        "Lucky!\ncrane\nsloth\nmoist",
        "crane, sloth, moist",
        "crane -> sloth -> moist",
        "1. crane\n2. sloth\n3. moist",
    ],
)
def test_words_below_a_result_in_any_form(words):
    wanted = history(["crane", "sloth", "moist"], ["moist"])
    assert line_by_line(GAMES[1], GRID + words.split("\n")) == wanted


def test_a_remark_that_is_a_word_invents_no_game():
    session = Session(GAMES[1])
    with pytest.raises(ws.WordsieveError, match="more words than rows"):
        for line in [*GRID, "Tough", "crane", "sloth", "moist"]:
            session.enter(line)
    assert session.position.history == ()


@pytest.mark.filterwarnings("ignore:.*star")
def test_a_star_holds_for_its_own_result_only():
    hard = ["Wordle 2 1/6*", "🟩🟩🟩🟩🟩 moist"]
    assert len(line_by_line(GAMES[1], [*hard, *GRID, "crane", "sloth", "moist"])) == 3

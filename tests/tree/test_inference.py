"""`explore` works out the game from the strategy file alone."""

import os
import warnings

from hypothesis import given
from hypothesis import strategies as st

import wordsieve as ws
from support import cli, rules


@given(
    chance=st.randoms(use_true_random=True),
    kept=st.sampled_from(["", "ñ", "åä", "ñåä"]),
    rule=rules,
)
def test_a_tree_makes_a_page_whichever_letters_were_kept(tmp_path_factory, chance, kept, rule):
    count = chance.choice([8, 30, 100])
    words = ["".join(chance.choices("aaåäeénñoós", k=3)) for _ in range(count)]
    tree = ws.solve(ws.Game(words, fold_accents=True, keep_letters=kept, feedback=rule))
    page = tmp_path_factory.getbasetemp() / "accents.html"
    with warnings.catch_warnings(action="ignore"):
        ws.explore(None, tree, page)
    assert f'"histogram":{list(tree.histogram)}'.replace(" ", "") in page.read_text("utf-8")


def test_it_says_which_letters_it_kept(write):
    # ENA is a word apart only if ñ is kept, and ÉSO parts from OSO only if é is e.
    tree = write(["eña", "eña,ena", "eña,éso", "eña,oso"])
    shown = cli("explore", tree, "-o", os.devnull)
    assert shown.exit_code == 0 and "folds accents but keeps ñ;" in shown.stderr

"""The few text helpers that the pages need without an engine agree with Python's."""

import pytest

from browsing import says
from wordsieve.support.text import counted, upper

pytestmark = [pytest.mark.web, pytest.mark.real]

WORDED = """async ([counts, words]) => {
    const { counted, upper } = await import("./text.js");
    return [counts.map((count) => counted(count, "word")), words.map(upper)];
}"""


def test_plurals_numbers_and_capitals_agree(visit):
    counts = [0, 1, 2, 999, 1000, 1_234_567]
    words = ["crane", "straße", "ŉǰ", "añoς", "1+2=3"]
    page = visit("game=own&list=ab,cd")
    says(page, "Your list", "#progress")
    phrases, capitals = page.evaluate(WORDED, [counts, words])
    assert phrases == [counted(count, "word") for count in counts]
    assert capitals == [upper(word) for word in words]

"""Games read from pictures, in the site."""

import io
import json
import os
import random
from pathlib import Path

import pytest
from PIL import Image

import screens
import wordsieve as ws
from browsing import button, fits, played, says, tiles, upload

pytestmark = [pytest.mark.web, pytest.mark.real]

# What the page's own steps make of each file: its turns and whether it would ask, or its refusal.
READ_ALL = """async () => {
    const { ask } = await import("./engine/client.js");
    const { pixelsOf } = await import("./screenshot/pixels.js");
    const game = { game: "daily", mode: "normal", boards: 1 };
    const readings = [];
    for (const file of document.getElementById("files").files) {
        try {
            const seen = await ask(game, "look", await pixelsOf(file));
            const turns = seen.turns.map((one) => `${one.guess}=${one.feedback}`);
            readings.push({ turns, asks: seen.question !== null, refusal: "" });
        } catch (error) {
            readings.push({ turns: [], asks: false, refusal: error.message });
        }
    }
    return readings;
}"""
HAND_OVER = """async ([kind, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "board.png", { type: "image/png" }));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    if (kind === "paste") document.body.dispatchEvent(new ClipboardEvent(kind, options));
    if (kind === "drop") document.body.dispatchEvent(new DragEvent(kind, options));
    if (kind === "share") {
        const body = new FormData();
        body.append("picture", data.files[0]);
        const { share_target } = await (await fetch("manifest.json")).json();
        location = (await fetch(share_target.action, { method: "POST", body })).url + "?shared";
    }
}"""


def picture(turns, seed=1, message=""):
    return screens.screenshot([turn.split("=") for turn in turns], random.Random(seed), message)


def read_all(page, paths):
    """Sends pictures straight to the reader, all at once."""
    says(page, "open with")
    page.evaluate("document.body.innerHTML = '<input id=files type=file multiple>'")
    page.set_input_files("#files", paths)
    return page.evaluate(READ_ALL)


def generated_readings(page, folder, count, message=""):
    """The turns of generated games, each with what was read from its picture."""
    game = ws.Game.named("nyt")
    secrets = sorted(game.secrets)
    guesses = sorted(game.listed)
    games = {}
    for seed in range(count):
        chance = random.Random(seed)
        secret = chance.choice(secrets)
        words = chance.sample(chance.choice([secrets, guesses]), chance.randint(1, 5))
        turns = played(secret, *words, *[secret] * (seed % 2))
        path = folder / f"picture-{seed}"
        path.write_bytes(picture(turns, seed, message))
        games[path] = turns
    readings = read_all(page, list(games))
    assert not any(reading["refusal"] for reading in readings)
    return list(zip(games.values(), readings, strict=True))


@pytest.mark.samples
def test_every_real_picture_is_read_right_with_no_question(visit):
    folder = Path(os.environ["WORDSIEVE_DATA"], "../samples/screens").resolve()
    labels = json.loads((folder / "labels.json").read_text())
    readings = read_all(visit(), [folder / label["file"] for label in labels])
    for label, reading in zip(labels, readings, strict=True):
        assert reading["turns"] == label["turns"] and not reading["asks"], label["file"]
        if not label["turns"]:
            assert "row of 5 coloured tiles with letters" in reading["refusal"]


def test_generated_boards_are_read_right(visit, tmp_path):
    found = generated_readings(visit(), tmp_path, 200)
    assert sum(read["turns"] == turns and not read["asks"] for turns, read in found) >= 198
    assert all(read["asks"] for turns, read in found if read["turns"] != turns)


def test_a_row_under_a_message_is_asked_about(visit, tmp_path):
    found = generated_readings(visit(), tmp_path, 30, "Splendid")
    misread = [read for turns, read in found if read["turns"] != turns]
    assert misread and all(read["asks"] for read in misread)


def test_a_review_is_two_taps_away(visit):
    page = visit()
    with page.expect_file_chooser() as chooser:
        button(page, "Screenshot").tap()
    data = picture(played("moist", "crane", "sloth", "moist"))
    chooser.value.set_files({"name": "board.png", "mimeType": "image/png", "buffer": data})
    says(page, "Solved in 3", "#verdict")
    button(page, "Mend").tap()
    assert tiles(page, "#read-rows .row") == played("moist", "crane", "sloth", "moist")


@pytest.mark.parametrize("kind", ["paste", "drop", "share"])
def test_a_picture_may_come_in_any_way(visit, kind):
    page = visit(service_workers="allow")
    turns = played("moist", "crane", "sloth")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate(HAND_OVER, [kind, list(picture(turns))])
    says(page, "Read 2 rows", "#read")
    says(page, "left")
    assert tiles(page) == turns


def test_a_doubt_is_put_to_the_player_who_mends_it(visit):
    page = visit()
    upload(page, "#picture", picture(["crane=bbbbb", "slqxz=ybyyg"]))
    says(page, "Check its letters", "#mending-question")
    page.locator(".doubt input").fill("Slot")
    button(page, "Use it").last.tap()
    says(page, "SLOT needs 5 letters", "#mending-error")
    page.locator(".doubt input").fill("Sloth")
    page.locator(".doubt .tile").last.tap()
    assert fits(page)
    button(page, "Use it").last.tap()
    says(page, "left")
    assert tiles(page) == played("moist", "crane", "sloth")


def test_a_bad_picture_gets_a_message_and_the_game_stays(visit):
    def png(image):
        image.save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    whole = png(Image.open(io.BytesIO(picture(played("moist", "crane", "sloth")))))
    noise = Image.frombytes("L", (900, 900), random.Random(0).randbytes(900 * 900))
    page = visit("turns=crane=bybbg")
    for data, cause in [
        (b"", "damaged"),
        (png(Image.new("1", (20_000, 20_000))), "40 million pixels"),
        (whole[: len(whole) // 2], "damaged"),
        (png(Image.new("1", (1, 1))), "No row of 5"),
        (bytes(21_000_000), "20 MB"),
        (png(noise), "No row of 5"),
        (b"crane", "damaged"),
    ]:
        upload(page, "#picture", data)
        says(page, cause, "#trouble")
        assert tiles(page) == ["crane=bybbg"]

"""The site's size and speed on a slow phone. Needs `make web`, Chromium and WORDSIEVE_DATA."""

import gzip
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import click
import psutil
from playwright.sync_api import Page

from advice import spread
from hosting import PHONE, SITE, chromium, hosted
from positions import seeded_positions

SLICE_SECONDS = 0.004


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Lets our browser's pages run for one slice of time in so many.

    Chromium's own throttle leaves out workers, which is where the engine runs.
    """
    children, done = psutil.Process().children(recursive=True), Event()
    pages = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]

    def throttle() -> None:
        while not done.is_set():
            for act, slices in (psutil.Process.suspend, times - 1), (psutil.Process.resume, 1):
                for page in pages:
                    with suppress(psutil.NoSuchProcess):
                        act(page)
                time.sleep(slices * SLICE_SECONDS)

    (thread := Thread(target=throttle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def until(page: Page, selector: str, began: float) -> float:
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
    return time.perf_counter() - began


def until_advised(page: Page, url: str) -> tuple[float, float]:
    """The seconds until some guess is offered, and until the best ones are."""
    page.evaluate("document.querySelectorAll('.choices, .shown, #best').forEach(e => e.remove())")
    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    if "turns=" in url:
        until(page, "#ask-guess", began)
        page.evaluate("document.querySelector('#ask-guess').click()")
    return until(page, "#look, #best", began), until(page, "#best", began)


def time_advice(page: Page, url: str, positions: int, familiar: bool) -> None:
    links = [
        f"#mode={'hard' if one.game.hard else 'normal'}&familiar={json.dumps(familiar)}"
        f"&turns={one.moves().replace(' ', ',')}"
        for one in seeded_positions(positions)
    ]
    times = [until_advised(page, url + link) for link in links]
    for at, name in enumerate(["some advice", "final advice"]):
        print(f"{name}, with {'well-known words' if familiar else 'any word'}")
        spread([(one[at], link) for one, link in zip(times, links, strict=True)])


def time_screenshots(page: Page) -> None:
    """Each is timed from the choice of its file until its rows, or a message, are on show."""
    times = []
    for path in Path(os.environ["WORDSIEVE_DATA"], "../samples/screens").resolve().glob("*g"):
        page.locator("#to-assist").click()
        page.evaluate("document.querySelector('#new').click()")
        until(page, "#best", 0)
        began = time.perf_counter()
        page.set_input_files("#picture", path)
        times.append((until(page, ":is(#read, #trouble):not([hidden])", began), path.name))
    print("a screenshot")
    spread(times)


@click.command(help=__doc__)
@click.option("--positions", default=100, show_default=True)
@click.option("--slower", default=4, show_default=True)
def main(positions: int, slower: int) -> None:
    with TemporaryDirectory() as folder, hosted(folder) as (site, lists), chromium() as browser:
        page = browser.new_page(viewport=PHONE)
        page.goto(site.url + "NOTICE.txt")  # Starts the process that is to be slowed.
        with slowed(slower):
            print(f"first visit, until advice: {until_advised(page, site.url)[1]:.2f} s")
            time_screenshots(page)
            for familiar in True, False:
                time_advice(page, site.url, positions, familiar)
            for game in "octordle", "nerdle", "primel", "english5":
                seconds = until_advised(page, f"{site.url}#game={game}")[1]
                print(f"the opening of {game}: {seconds:.2f} s")
        files = [
            *SITE.rglob("*.*"),
            *(Path(os.environ["WORDSIEVE_DATA"] + name) for name in set(lists.requests)),
        ]
        size = sum(len(gzip.compress(file.read_bytes())) for file in files)
        print(f"the whole site and the lists of `daily`: {size / 1e6:.2f} MB with gzip")


if __name__ == "__main__":
    main()

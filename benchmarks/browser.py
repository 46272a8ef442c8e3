"""The site's size and speed on a slow phone. Needs `make web`, Chromium and WORDSIEVE_DATA."""

import gzip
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

from advice import seeded_positions, spread
from hosting import PHONE, SITE, chromium, hosted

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


def until_advised(page: Page, url: str) -> float:
    page.evaluate("document.getElementById('best')?.remove()")
    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => document.getElementById('best')")
    return time.perf_counter() - began


@click.command(help=__doc__)
@click.option("--positions", default=100, show_default=True)
@click.option("--slower", default=4, show_default=True)
def main(positions: int, slower: int) -> None:
    with TemporaryDirectory() as folder, hosted(folder) as (site, lists), chromium() as browser:
        page = browser.new_page(viewport=PHONE)
        page.goto(site.url + "NOTICE.txt")  # Starts the process that is to be slowed.
        with slowed(slower):
            print(f"first visit, until the opening's advice: {until_advised(page, site.url):.2f} s")
            links = (
                f"#mode={'hard' if one.game.hard else 'normal'}"
                f"&turns={one.moves().replace(' ', ',')}"
                for one in seeded_positions(positions)
            )
            spread([(until_advised(page, site.url + link), link) for link in links])
            for link in "#boards=8", "#game=nerdle", "#game=primel", "#game=english5":
                print(f"the opening of {link}: {until_advised(page, site.url + link):.2f} s")
        files = [
            *SITE.iterdir(),
            *(Path(os.environ["WORDSIEVE_DATA"] + name) for name in set(lists.requests)),
        ]
        size = sum(len(gzip.compress(file.read_bytes())) for file in files)
        print(f"the whole site and the lists of `daily`: {size / 1e6:.2f} MB with gzip")


if __name__ == "__main__":
    main()

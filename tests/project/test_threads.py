"""Calls from several Python threads."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import wordsieve as ws
from support import FIVES


def test_a_long_solve_does_not_hold_up_advice():
    """The proof would take hours, and it is stopped only once the advice has come."""
    is_running, is_advised = Event(), Event()

    def progress(_done, _total, _note):
        is_running.set()
        if is_advised.is_set():
            raise KeyboardInterrupt

    endless = ws.Game.named("english6", threads=1)
    with ThreadPoolExecutor() as threads:
        proof = threads.submit(ws.solve, endless, opener="qqqqqq", exact=True, progress=progress)
        try:
            assert is_running.wait(120)
            advice = threads.submit(ws.advise, ws.Game(FIVES[:50], threads=1).start())
            assert advice.result(120).proven and not proof.done()
        finally:
            is_advised.set()
    with pytest.raises(ws.Interrupted):
        proof.result()

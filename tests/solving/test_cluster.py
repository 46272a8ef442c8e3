"""`openers --cluster` on a real scheduler and worker processes, all on loopback."""

import json
import os
import pickle
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import wordsieve as ws
from support import FIVES, process, refusal
from wordsieve.solving import cluster
from wordsieve.solving.search import Search

WORDS = FIVES[::3]
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


def lines(path):
    return path.read_text().count("\n") if path.exists() else 0


def kill_with_children(run):
    with suppress(psutil.NoSuchProcess):
        for one in [parent := psutil.Process(run.pid), *parent.children(recursive=True)]:
            one.kill()


class Cluster:
    def __init__(self, stack, folder, *options):
        self.stack, self.folder = stack, folder
        file = folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", file, *options)
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def start(self, *arguments, env=None):
        command = [Path(sys.executable).with_name("dask"), *arguments, *LOOPBACK]
        run = subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=self.folder, env=env)
        self.stack.enter_context(run)
        self.stack.callback(kill_with_children, run)
        return run

    def worker(self, *arguments, env=None):
        options = "--nthreads", "1", "--no-nanny", "--local-directory", self.folder
        return self.start("worker", self.address, *options, *arguments, env=env)

    def two_workers(self):
        workers = self.worker(), self.worker()
        with cluster.distributed.Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        return workers


@pytest.fixture
def dask(tmp_path):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


@pytest.fixture(scope="module")
def expected():
    return [one.to_json() for one in ws.openers(ws.Game(WORDS), exact=True, top=300)]


@pytest.fixture
def client(dask, write):
    """Starts a client, and returns once it has recorded a few openers."""
    results = dask.folder / "results"
    arguments = "--words", write(WORDS), "--exact", "--top", 300, "--json", "--results", results

    def start():
        before = lines(results)
        run = dask.stack.enter_context(process("openers", *arguments, "--cluster", dask.address))
        dask.stack.callback(run.kill)
        wait_for(lambda: lines(results) > before + 10 or run.poll() is not None)
        assert lines(results) < len(WORDS)
        return run

    return start


def ranking(run):
    out, errors = run.communicate(timeout=120)
    assert (run.returncode, errors) == (0, "")
    return json.loads(out)["openers"]


def test_the_same_ranking_as_a_local_run(dask, client, expected):
    dask.two_workers()
    assert ranking(client()) == expected
    hard = ws.Game(WORDS[::9], hard=True)
    options = {"objective": "worst", "top": 5}
    assert ws.openers(hard, cluster=dask.address, **options) == ws.openers(hard, **options)
    free = ws.Game([word[:3] for word in WORDS[::20]], guesses="any", feedback="positional")
    for root in free, hard.start().after("fuzzy", "bbbbb"):
        assert (
            ws.solve(root, exact=True, cluster=dask.address).total
            == ws.solve(root, exact=True).total
        )


def test_other_rules_reach_workers_without_their_code(dask):
    dask.worker()
    own = ws.Game(WORDS[::12], feedback=lambda guess, secret: str(len(set(guess) & set(secret))))
    for game in own, ws.Game.named("mastermind-3x5"), ws.Game(WORDS, given="m...."):
        shared = ws.solve(game, exact=True, cluster=dask.address)
        assert shared.paths == ws.solve(game, exact=True).paths


def test_a_worker_killed_midway(dask, client, expected):
    victim, _ = dask.two_workers()
    run = client()
    victim.kill()
    assert ranking(run) == expected


def test_workers_killed_five_times_with_the_same_task(dask, write):
    # This worker dies as each of its first five tasks begins, and its nanny starts it again.
    preload = write(
        """import os, pathlib
from wordsieve.solving import cluster
def evaluate(*task, real=cluster.evaluate):
    if (deaths := len(list(pathlib.Path().glob("death*")))) < 5:
        pathlib.Path(f"death{deaths}").touch()
        os.kill(os.getpid(), 9)
    return real(*task)
cluster.evaluate = evaluate""",
        "mortal.py",
    )
    dask.worker("--nanny", "--memory-limit", "300MB", "--preload", preload)
    game = ws.Game(WORDS[::20])
    assert ws.openers(game, exact=True, cluster=dask.address) == ws.openers(game, exact=True)
    assert len(list(dask.folder.glob("death*"))) == 5


def test_tables_fit_the_limit_of_a_worker(monkeypatch):
    worker = SimpleNamespace(
        state=SimpleNamespace(nthreads=1), memory_manager=SimpleNamespace(memory_limit=300e6)
    )
    monkeypatch.setattr(cluster, "_idle_bytes", lambda: 80 * 2**20)
    monkeypatch.setattr(cluster, "_searches", {})
    job = pickle.dumps(Search(ws.Game(WORDS).start(), "total", "exact", 1024))
    assert 40 < cluster._search(job, worker).memory_mb < 100


@pytest.mark.real
@pytest.mark.slow
def test_a_large_proof_finishes_on_a_small_worker(dask):
    dask.worker("--nanny", "--memory-limit", "300MB", "--nthreads", "2")
    options = {"objective": "worst", "exact": True, "top": 1, "cluster": dask.address}
    assert ws.openers(ws.Game.named("golf"), **options)[0].word == "caste"


def test_a_scheduler_that_lacks_wordsieve(tmp_path, write):
    hide = """import importlib.metadata as m
m.version = lambda name, real=m.version: real("missing" if name == "wordsieve" else name)"""
    with ExitStack() as stack:
        dask = Cluster(stack, tmp_path, "--preload", hide)
        dask.worker()
        message = refusal("openers", "--words", write(WORDS), "--cluster", dask.address)
    assert "the scheduler has no wordsieve" in message


def test_a_client_killed_and_resumed(dask, client, expected):
    dask.two_workers()
    run = client()
    run.kill()
    run.wait()
    assert ranking(client()) == expected
    assert lines(dask.folder / "results") == 1 + len(WORDS)


def test_a_scheduler_lost_midway(dask, client):
    dask.worker()
    run = client()
    dask.scheduler.kill()
    errors = run.communicate(timeout=120)[1]
    assert run.returncode == 2 and "scheduler" in errors and "Traceback" not in errors


@pytest.mark.parametrize("known_at_once", [True, False])
def test_a_worker_on_another_version(dask, write, known_at_once):
    if known_at_once:
        (info := dask.folder / "wordsieve-0.0.1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: wordsieve\nVersion: 0.0.1\n")
        dask.worker(env=os.environ | {"PYTHONPATH": str(dask.folder)})
    else:
        dask.worker("--preload", "from wordsieve import _native; _native.VERSION = '0.0.1'")
    message = refusal("openers", "--words", write(WORDS), "--cluster", dask.address)
    assert "has wordsieve 0.0.1" in message and ws.__version__ in message


def test_a_scheduler_with_no_workers(dask, write, monkeypatch):
    monkeypatch.setattr(cluster, "FIRST_WORKER_SECONDS", 0.3)
    assert "dask worker" in refusal("openers", "--words", write(WORDS), "--cluster", dask.address)


def test_an_unreachable_scheduler(write, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for address in f"tcp://127.0.0.1:{closed.getsockname()[1]}", "nonsense://127.0.0.1":
            assert "cannot reach" in refusal(
                "openers", "--words", write(WORDS), "--cluster", address
            )


@pytest.mark.parametrize("address", ["", " "])
def test_a_blank_address_never_gets_to_dask(write, monkeypatch, address):
    monkeypatch.setattr("distributed.Client", lambda *_, **__: pytest.fail("Dask was asked"))
    assert "cannot reach" in refusal("openers", "--words", write(WORDS), "--cluster", address)

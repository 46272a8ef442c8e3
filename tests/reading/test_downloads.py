"""Downloads, from a server on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import platformdirs
import pytest

import wordsieve as ws
from support import refusal
from wordsieve.reading import downloads

LIST = b"ABACUS\nBANANA\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        status, body, length = self.server.first.pop() if self.server.first else self.server.answer
        if status:
            self.send_response(status)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.answer = 0, (200, LIST, len(LIST))
        server.first = []
        monkeypatch.setattr("time.sleep", lambda _: None)
        server.address = f"http://127.0.0.1:{server.server_port}/list"
        downloads.DOWNLOADS["codingame.txt"] = server.address, hashlib.sha256(LIST).hexdigest()
        monkeypatch.setattr(platformdirs, "user_cache_path", lambda _: tmp_path / "cache")
        monkeypatch.setenv("WORDSIEVE_DATA", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_a_list_is_downloaded_once(server):
    for _ in range(2):
        assert ws.Game.named("codingame").secrets == ("abacus", "banana")
    assert server.requests == 1


def test_a_damaged_cache_is_replaced(server, tmp_path):
    ws.Game.named("codingame")
    (tmp_path / "cache" / "codingame.txt").write_text("ABACUS\n")
    assert len(ws.Game.named("codingame").secrets) == 2


def test_the_data_folder_comes_first_and_is_checked(server, write):
    write(LIST, "codingame.txt")
    assert len(ws.Game.named("codingame").secrets) == 2
    write(LIST[:7], "codingame.txt")
    assert "SHA-256" in refusal("bench", "--game", "codingame")
    assert server.requests == 0


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, b"", 0), "answered 404"),
        ((200, b"<html>", 6), "corrupt"),
        ((200, LIST[:7], len(LIST)), "connection failed"),
        ((None, b"", 0), "connection failed"),
    ],
)
def test_a_failed_download_says_what_to_do_and_caches_nothing(server, tmp_path, answer, cause):
    server.answer = answer
    message = refusal("bench", "--game", "codingame")
    for part in cause, server.address, str(tmp_path), "--game english6":
        assert part in message
    assert not list((tmp_path / "cache").iterdir())


def test_a_passing_failure_is_retried(server):
    server.first = [(503, b"", 0)]
    assert len(ws.Game.named("codingame").secrets) == server.requests == 2


@pytest.mark.parametrize(("bundle", "cause"), [(None, "SSL"), ("no-such-file", "CA certificate")])
def test_a_failure_of_tls_is_named(server, monkeypatch, bundle, cause):
    digest = downloads.DOWNLOADS["codingame.txt"][1]
    downloads.DOWNLOADS["codingame.txt"] = server.address.replace("http", "https"), digest
    monkeypatch.setattr(
        Handler, "handle", lambda self: self.request.recv(9999) and self.wfile.write(b"no TLS here")
    )
    if bundle:
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", bundle)
    assert cause in refusal("bench", "--game", "codingame")

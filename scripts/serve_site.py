"""Serve the site in FOLDER on this machine only, and open it in a browser."""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import click


class Uncached(SimpleHTTPRequestHandler):
    """Or the browser would show our files for those of the next project on this port."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False))
@click.argument("port", type=click.IntRange(0, 65535))
def main(folder: str, port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(Uncached, directory=folder))
    except OSError as error:
        message = f"cannot use port {port}: {error.strerror}; choose another with SITE_PORT"
        raise click.ClickException(message) from None
    address = f"http://127.0.0.1:{server.server_port}/"
    click.echo(f"The site is at {address} until Ctrl-C.")
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()

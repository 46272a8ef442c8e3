"""The command line. It parses arguments, calls the library and shows what comes back."""

import atexit
import gc
import io
import sys
import warnings
from importlib import import_module

import click

from wordsieve._native import VERSION
from wordsieve.cli.display import say
from wordsieve.errors import Notice, WordsieveError, naming

# Each command's module, which is imported only when that command runs.
_COMMANDS = {
    "assist": "coaching",
    "review": "coaching",
    "bench": "playing",
    "play": "playing",
    "solve": "solving",
    "verify": "solving",
    "openers": "solving",
    "explore": "solving",
    "export": "contests",
    "referee": "contests",
    "bot": "contests",
}
# The flags that are not spelled as the library's arguments are.
_FLAGS = {"name": "--game", "memory_mb": "--memory"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"wordsieve.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> None:
        """Runs a command, showing its notices and errors in plain words."""
        before = naming.set(_as_flag)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("always", Notice)
                warnings.showwarning = lambda message, *_, **__: say(f"note: {message}")
                super().invoke(ctx)
        except WordsieveError as error:
            say(f"error: {error}")
            ctx.exit(2)
        except KeyboardInterrupt:
            say("interrupted")
            ctx.exit(130)
        finally:
            naming.reset(before)


def _as_flag(name: str, value: object) -> str:
    """The flag for an argument of the library."""
    flag = _FLAGS.get(name, "--" + name.replace("_", "-"))
    return flag if value is None or value is True else f"{flag} {value}"


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="wordsieve")
def commands() -> None:
    """A Wordle engine: it plays, plans, proves, hints and reviews."""


def main() -> None:
    # A console that lacks a letter shows an escape for it; bytes that are no text become none.
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "backslashreplace")
    # Collections while modules load, and at exit, would be a tenth of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    commands(prog_name="wordsieve")

"""The command line. It parses arguments, calls the library and shows what comes back."""

import atexit
import gc
import io
import os
import signal
import sys
import warnings
from contextlib import suppress
from importlib import import_module

import click

from wordsieve._native import VERSION
from wordsieve.cli.display import say
from wordsieve.errors import Notice, WordsieveError, naming
from wordsieve.files import guarding_inputs

# Each command's module, which is imported only when that command runs.
_COMMANDS = {
    "assist": "coaching",
    "review": "coaching",
    "bench": "playing",
    "play": "playing",
    "solve": "solving",
    "verify": "verifying",
    "openers": "ranking",
    "explore": "solving",
    "export": "contests",
    "referee": "contests",
    "bot": "contests",
}
# The flags that are not spelled as the library's arguments are.
_FLAGS = {"name": "--game", "memory_mb": "--memory", "tried": "--try"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"wordsieve.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Also points out an option that takes one value and was given more."""
        name, command, rest = super().resolve_command(ctx, args)
        if command is None:
            return name, command, rest
        # A command keeps the help flags of the first context that it meets, so this needs ours.
        parser = command.make_parser(click.Context(command, parent=ctx))
        with suppress(click.UsageError):
            _, _, given = parser.parse_args(rest[:])
            for one in dict.fromkeys(given):
                if given.count(one) > 1 and not (one.multiple or getattr(one, "is_flag", False)):
                    say(f"note: {one.opts[-1]} takes one value, so only the last is used")
        return name, command, rest

    def invoke(self, ctx: click.Context) -> None:
        """Runs a command, showing its notices and errors in plain words."""
        before = naming.set(_as_flag)
        try:
            with warnings.catch_warnings(), guarding_inputs():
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


def _interrupt(number: int, _frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # A hang-up often comes twice, and we may be saving.
    raise KeyboardInterrupt


def _prepare_streams() -> None:
    """Pipes and files carry UTF-8, whatever the locale. A terminal keeps its own encoding, and
    shows an escape for a letter that it lacks."""
    for name, mode, encoding, errors in [
        ("stdin", "r", "utf-8-sig", "replace"),
        ("stdout", "w", "utf-8", "backslashreplace"),
        ("stderr", "w", "utf-8", "backslashreplace"),
    ]:
        if getattr(sys, name) is None:  # It was closed before we began.
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors=errors)


def main() -> None:
    _prepare_streams()
    for number in filter(None, [signal.SIGTERM, getattr(signal, "SIGHUP", None)]):
        if signal.getsignal(number) == signal.SIG_DFL:  # Under nohup, a hang-up stays ignored.
            signal.signal(number, _interrupt)
    # Collections while modules load, and at exit, would be a tenth of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        commands(prog_name="wordsieve")
    except OSError as error:
        say(f"error: cannot use standard input or output: {error.strerror}; check where they lead")
        sys.exit(2)
    finally:
        for stream in sys.stdout, sys.stderr:
            try:
                stream.flush()
            except OSError:  # Already reported, and Python would do so again with a traceback.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

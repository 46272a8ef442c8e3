"""The command line. It parses arguments, calls the library and shows what comes back."""

import atexit
import gc
import io
import os
import signal
import sys
import warnings
from importlib import import_module

import click

from wordsieve._native import VERSION
from wordsieve.cli.display import say
from wordsieve.support.errors import Notice, WordsieveError, naming
from wordsieve.support.files import guarding_inputs

# In the order of the help. Each has a file in `commands/`, which is imported only when it runs.
_COMMANDS = [
    "assist",
    "review",
    "difficulty",
    "bench",
    "play",
    "solve",
    "verify",
    "openers",
    "explore",
    "export",
    "referee",
    "bot",
]
# The flags that are not spelled as the library's arguments are.
_FLAGS = {"name": "--game", "memory_mb": "--memory", "tried": "--try"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"wordsieve.cli.commands.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command is not None and not ctx.resilient_parsing:
            _check_repeats(command, rest, ctx)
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


def _check_repeats(command: click.Command, args: list[str], parent: click.Context) -> None:
    """Points out an option that takes one value and was given more, of which click keeps the last.

    A script may repeat a setting to override it. But a second opener is a guess that would be lost.
    """
    # A command keeps the help flags of the first context that it meets, so this needs ours.
    parser = command.make_parser(click.Context(command, parent=parent, **command.context_settings))
    try:
        _, _, given = parser.parse_args(args[:])
    except click.UsageError:  # The command itself will report it.
        return
    for option in dict.fromkeys(given):
        takes_one = isinstance(option, click.Option) and not (option.multiple or option.is_flag)
        if not takes_one or given.count(option) == 1:
            continue
        flag = option.opts[-1]
        if flag == "--opener":
            takes_a_list = "," in (option.metavar or "")
            fix = "put commas between the words" if takes_a_list else "leave one out"
            raise WordsieveError(f"{flag} can be given only once; {fix}")
        say(f"note: {flag} takes one value, so only the last is used")


def _as_flag(name: str, value: object) -> str:
    """The flag for an argument of the library."""
    flag = _FLAGS.get(name, "--" + name.replace("_", "-"))
    return flag if value is None or value is True else f"{flag} {value}"


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="wordsieve")
def program() -> None:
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


def _turn_colours_on() -> None:
    """The classic Windows console prints escape codes as they are, unless it is told otherwise."""
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()


def main() -> None:
    _prepare_streams()
    _turn_colours_on()
    for number in filter(None, [signal.SIGTERM, getattr(signal, "SIGHUP", None)]):
        if signal.getsignal(number) == signal.SIG_DFL:  # Under nohup, a hang-up stays ignored.
            signal.signal(number, _interrupt)
    # Collections while modules load, and at exit, would be a tenth of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        program(prog_name="wordsieve")
    except OSError as error:
        say(f"error: cannot use standard input or output: {error.strerror}; check where they lead")
        sys.exit(2)
    finally:
        for stream in sys.stdout, sys.stderr:
            try:
                stream.flush()
            except OSError:  # Already reported, and Python would do so again with a traceback.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

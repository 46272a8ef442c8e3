"""`bot`."""

import click

import wordsieve as ws
from wordsieve.cli import strategy_options
from wordsieve.contests.protocol import LONGEST_LINE
from wordsieve.support.files import input_lines


@click.command()
@strategy_options.one
def bot(strategy: str) -> None:
    """Play the CodinGame protocol on standard input and output."""
    for guess in ws.bot(input_lines(LONGEST_LINE), strategy):
        print(guess, flush=True)

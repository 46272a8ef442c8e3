"""Wordle Peaks: each letter says whether the secret's comes earlier or later in the alphabet.

    python wordle_peaks.py words.txt

It also serves as a rule for any command:

    wordsieve assist --words words.txt --rule wordle_peaks.py
"""

import sys

import wordsieve as ws


def grade(guess: str, secret: str) -> str:
    marks = ""
    for guessed, actual in zip(guess, secret, strict=True):
        if actual == guessed:
            marks += "="
        else:
            marks += "+" if actual > guessed else "-"
    return marks


if __name__ == "__main__":
    tree = ws.solve(ws.Game(ws.read_words(sys.argv[1]), feedback=grade))
    print(f"Open with {tree.opener}: {tree.total:,} guesses in all, {tree.mean:.3f} a game.")

"""How results look in a notebook."""

from collections.abc import Iterable, Sequence

from wordsieve.support.text import counted, listing, upper

_COLOURS = {
    "g": ("green", "#2f7a3b", "#fff"),
    "y": ("yellow", "#ecc94b", "#000"),
    "b": ("grey", "#62686e", "#fff"),
}
_TILE = (
    "display:inline-block;width:2em;line-height:2em;margin:1px;text-align:center;font-weight:700"
)


def text(words: str) -> str:
    from html import escape

    return escape(words)


def turn(guess: str, feedback: str, has_tiles: bool) -> str:
    if not has_tiles:
        return f"<b>{text(guess)}</b> {text(feedback)}"
    cells = zip(upper(guess), map(_COLOURS.__getitem__, feedback), strict=True)
    return "".join(
        f'<span title="{name}" style="{_TILE};background:{back};color:{ink}">{text(letter)}</span>'
        for letter, (name, back, ink) in cells
    )


def table(rows: Iterable[Iterable[str]], caption: str) -> str:
    """`rows` are HTML, and `caption` is text."""
    cell = '<td style="text-align:left">{}</td>'
    body = "".join(f"<tr>{''.join(map(cell.format, row))}</tr>" for row in rows)
    return f"<table>{body}</table><p>{text(caption)}</p>"


def position(
    history: Sequence[tuple[str, str]], words: Sequence[str], has_tiles: bool = True
) -> str:
    left = f"{counted(len(words), 'word')} left: {listing(words[:24], len(words))}"
    return table(([turn(*one, has_tiles)] for one in history), left)


def histogram(counts: Sequence[int], caption: str) -> str:
    bar = '<div style="height:1em;width:{:.2f}em;background:#2f7a3b"></div>'
    rows = (
        [str(n), f"{count:,}", bar.format(20 * count / max(counts))]
        for n, count in enumerate(counts, 1)
    )
    return table([["guesses", "games", ""], *rows], caption)

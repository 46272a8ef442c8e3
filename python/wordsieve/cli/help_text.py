"""A command's help, with its options under headings."""

import click

_OWN = "Options"
# In the order of the help. An option that is not named here is one of the command's own.
_HEADINGS = {
    "Choosing the game": ["name", "words", "guesses"],
    "Its rules": ["hard", "strict", "max_guesses", "feedback", "rule", "given", "boards"],
    "Which secrets are likely": ["weights", "exclude", "past", "date", "likely"],
    "Reading your files": [
        "length",
        "columns",
        "encoding",
        "symbols",
        "fold_accents",
        "keep_letters",
    ],
    "Long jobs": ["threads", "memory_mb", "results", "cluster"],
    "Output": ["output", "as_json", "as_csv"],
}


class Grouped(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {heading: [] for heading in [_OWN, *_HEADINGS]}
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                sections[_heading_of(option)].append(record)
        for heading, records in sections.items():
            if records:
                with formatter.section(heading):
                    formatter.write_dl(records, col_max=24)


def _heading_of(option: click.Parameter) -> str:
    return next((heading for heading, names in _HEADINGS.items() if option.name in names), _OWN)

"""How the commands talk to the person who typed them."""

import os
import sys
from pathlib import Path

import click


class CourseError(click.ClickException):
    """A problem that the user can mend: shown as one message, without a traceback."""


def warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)


def command(*words: str | Path) -> str:
    """A command, in the form in which this user runs the course."""
    as_module = Path(sys.argv[0]).name == "__main__.py"
    usual = "python -m course_lib" if as_module else "course"
    return " ".join([os.environ.get("COURSE_COMMAND", usual), *map(quoted, words)])


def quoted(word: str | Path) -> str:
    # Double quotes are the kind that both cmd.exe and POSIX shells understand.
    return f'"{word}"' if " " in str(word) else str(word)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"

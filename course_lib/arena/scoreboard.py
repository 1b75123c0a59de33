"""What both games do with a learner's player: ask it for orders, and show its score."""

from collections.abc import Callable, Sequence
from html import escape
from typing import TypeVar

from IPython.display import display

from ..lesson.checking.answers import ask
from ..lesson.checking.attempt import Attempt
from ..lesson.checking.verdict import NotAttempted, NotYet
from .turret.world import Order

Player = Callable[[object], Order | None]
Result = TypeVar("Result")


def order_from(player: Attempt, seen: object) -> Order | None:
    wanted = "three numbers (yaw, pitch, speed), or None"
    return ask(player, [seen], wanted, (3,), or_none=True)


def run_guarded(
    game: Callable[[Player], Result], player: object, unwritten: str, broken: str
) -> Result | None:
    """If the player cannot finish, print why. `broken` may use the {turn} it was at."""
    if not callable(player):
        raise ValueError("the player must be your function itself, with no brackets")
    attempt, printed = Attempt(player), []

    def guarded(seen: object) -> Order | None:
        try:
            return order_from(attempt, seen)
        finally:
            printed.append(attempt.printed)

    try:
        return game(guarded)
    except NotAttempted:
        printed.append(f"{unwritten}\n")
    except NotYet as fault:
        printed.append(f"{broken.format(turn=len(printed))} {fault}\n")
    finally:
        print("".join(printed), end="")
    return None


def show_scoreboard(heading: str, lines: Sequence[str]) -> None:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    style = "columns:2 20em;column-gap:3em"
    html = f'<b>{escape(heading)}</b><ol style="{style}">{items}</ol>'
    display({"text/html": html, "text/plain": "\n".join([heading, *lines])}, raw=True)

"""Follows a statement that could not be run to the answers that depend on it."""

from collections.abc import Iterable

from course_tools.grade.steps import Run


class Doubts:
    """Which names may lack the value that they had for the student, and why."""

    def __init__(self) -> None:
        self.set_by: dict[str, Run] = {}
        self.causes: dict[str, str] = {}

    def follow(self, step: Run, cause: str) -> None:
        """`cause` is empty if nothing kept this step itself from running as it did."""
        cause = cause or self.about(step.uses)
        names = set(step.sets)
        if cause:
            for used in self._reached_from(step.uses) & self.set_by.keys():
                self.causes |= dict.fromkeys(self.set_by[used].sets_when_called, cause)
            if "*" in names:
                self.causes = dict.fromkeys(self.causes, cause)
        else:
            names.discard("*")
        self.set_by |= dict.fromkeys(names, step)
        self.causes |= dict.fromkeys(names, cause)

    def about(self, names: Iterable[str]) -> str:
        if_never_set = self.causes.get("*", "")
        reached = sorted(self._reached_from(names))
        return next(
            filter(None, (self.causes.get(n, if_never_set) for n in reached)), ""
        )

    def _reached_from(self, names: Iterable[str]) -> set[str]:
        """A function looks its helpers up when it is called, so they may come later."""
        reached, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                waiting += self.set_by[name].uses if name in self.set_by else []
        return reached

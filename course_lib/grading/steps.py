"""Turns a student's notebook into statements to run, and places at which to judge."""

import ast
from collections import Counter
from dataclasses import dataclass, field

from course_lib.grading.answer_key import AnswerKey
from course_lib.grading.saved import Saved
from course_lib.grading.statements import exercise_checked, names_set, statements


@dataclass(frozen=True)
class Run:
    cell: int
    code: str | None
    """None stands for a cell that is not valid Python."""
    given: bool = False


@dataclass(frozen=True)
class Assess:
    """Equal for one version of an answer, so an endless loop is waited for once."""

    exercise: str
    version: int
    at_check: bool = field(default=False, compare=False)


Step = Run | Assess


def steps_for(notebook: Saved, key: AnswerKey) -> list[Step]:
    """An answer is judged at each check line, after each cell that sets it, and last
    of all, for when its helpers come after it. Check lines themselves never run."""
    steps: list[Step] = []
    versions: Counter[str] = Counter()
    standing: set[str] = set()
    for cell in notebook.cells:
        if (body := statements(cell.code)) is None:
            steps.append(Run(cell.number, None))
            continue
        all_given = all(ast.unparse(statement) in key.given for statement in body)
        waiting: dict[str, Assess] = {}
        for statement in body:
            if (name := exercise_checked(statement)) in key.questions:
                steps.append(Assess(name, versions[name], at_check=True))
                waiting.pop(name, None)
                continue
            code, names = ast.unparse(statement), set(names_set(statement))
            steps.append(Run(cell.number, code, all_given))
            for name, question in key.questions.items():
                if names.isdisjoint(question.names):
                    continue
                # The lesson may use the name too, and that is not the student's answer.
                if all_given:
                    standing.discard(name)
                else:
                    versions[name] += 1
                    standing.add(name)
                    waiting[name] = Assess(name, versions[name])
        steps += waiting.values()
    return steps + [Assess(name, versions[name]) for name in sorted(standing)]

"""Times `course grade` on N different submissions of lesson 04.

python tests/benchmarks/grading.py 30
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers.in_process import read_lesson  # noqa: E402

from course_lib.files import NOTEBOOKS  # noqa: E402
from course_tools.notebook.cells import tagged  # noqa: E402

LESSON = "04_slingshot"
NAMES = [f"{LESSON}.ipynb", f"Copia de {LESSON} (1).ipynb", "homework.ipynb"]
LOOP = "def limit_pull(pull, longest):\n    while True:\n        pass"
LOOPS_ONE_IN = 30


def exercises(notebook):
    return [cell for cell in notebook.cells if tagged(cell, "exercise")]


def submission(number, solutions):
    """A lesson with its pictures and most of its answers, and the marks it earns."""
    chance = random.Random(number)
    notebook = nbformat.read(NOTEBOOKS / f"{LESSON}.ipynb", 4)
    cells, right = exercises(notebook), set()
    for index, (cell, solution) in enumerate(zip(cells, solutions)):
        if chance.random() < 0.2:
            stub = nbformat.v4.new_code_cell(cell.source)
            notebook.cells.insert(notebook.cells.index(cell) + 1, stub)
        if index == 0 and number % LOOPS_ONE_IN == LOOPS_ONE_IN - 1:
            cell.source = LOOP
        elif (luck := chance.random()) < 0.7:
            cell.source = solution
            right.add(index)
        elif luck < 0.9:
            cell.source = cell.source.replace("...", str(chance.random()))
    notebook.cells.append(nbformat.v4.new_code_cell(f"print('student', {number})"))
    return nbformat.writes(notebook), len(right)


def main(size):
    solved = read_lesson(NOTEBOOKS / "source" / f"{LESSON}.md", solved=True)
    solutions = [cell.source for cell in exercises(solved)]
    with tempfile.TemporaryDirectory() as scratch:
        pile, out, expected = Path(scratch, "pile"), Path(scratch, "grades.csv"), []
        for number in range(size):
            text, total = submission(number, solutions)
            (folder := pile / f"student {number:04}").mkdir(parents=True)
            (folder / NAMES[number % len(NAMES)]).write_text(text, encoding="utf-8")
            expected.append(total)
        start = time.perf_counter()
        command = [sys.executable, "-m", "course_lib", "grade", pile, "--out", out]
        subprocess.run(command, check=True)
        seconds = time.perf_counter() - start
        with out.open(encoding="utf-8-sig", newline="") as file:
            assert [int(row["total"] or 0) for row in csv.DictReader(file)] == expected
    print(f"{size} submissions on {os.cpu_count()} cores: {seconds:.0f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]))

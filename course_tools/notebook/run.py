"""Runs lessons, each in a kernel and a scratch folder of its own."""

import ast
import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar, cast

import click
from jupyter_client import AsyncKernelClient, AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from course_tools.messages import CourseError, command, count
from course_tools.notebook import prose
from course_tools.notebook.cells import blaming, place
from course_tools.notebook.companions import companions, own_judges
from course_tools.notebook.kernel import OwnKernel
from course_tools.notebook.parameters import blaming_settings, changes_in, defaults

CELL_SECONDS = 120
MOST_KERNELS = 4
MISFITS = (
    "In {lesson}, these passages do not fit the numbers, and now say so:\n{listed}"
)
MISFITS_AS_SET = (
    "With --set {changes}, these passages of {lesson} do not fit the numbers, and now "
    "say so:\n{listed}\nMake them true with --set ({parameters}), or reword them in a "
    "copy of the sources."
)

Job = TypeVar("Job")
Result = TypeVar("Result")


def execute_all(
    lessons: dict[str, NotebookNode], source: Path | None = None, setup: str = ""
) -> list[str]:
    """Run lessons in place, and return the warnings about their text.

    Each first runs the code `setup`. A cell that fails or hangs stops them all.
    """
    warnings = side_by_side(
        lambda name: _execute(lessons[name], name, source, setup),
        list(lessons),
        f"Running {count(len(lessons), 'lesson')}",
    )
    return [warning for each in warnings for warning in each]


def side_by_side(
    run: Callable[[Job], Awaitable[Result]], jobs: Sequence[Job], label: str
) -> list[Result]:
    """Run a few jobs at a time, under a progress bar. One failure stops them all."""
    places = asyncio.Semaphore(min(os.cpu_count() or 1, MOST_KERNELS))
    bar = click.progressbar(length=len(jobs), label=label, file=sys.stderr)

    async def run_one(job: Job) -> Result:
        async with places:
            result = await run(job)
        bar.update(1)
        return result

    async def run_all() -> list[Result]:
        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(run_one(job)) for job in jobs]
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        return [task.result() for task in tasks]

    # ZeroMQ cannot use the kind of loop that is the default on Windows.
    with bar, asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(run_all())


@asynccontextmanager
async def fresh_kernel(
    notebook: NotebookNode, source: Path | None, setup: str, timeout: int
) -> AsyncIterator[NotebookClient]:
    """A kernel that has run `setup`, in a scratch folder with a lesson's files."""
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=OwnKernel())
    client = NotebookClient(
        notebook, manager, timeout=timeout, record_timing=False, coalesce_streams=True
    )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for relative, origin in (companions(source) | own_judges(source)).items():
            Path(scratch, relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(origin, Path(scratch, relative))
        try:
            await _start(client, scratch)
            await _silently(client, setup)
            yield client
        finally:
            if client.kc:
                client.kc.stop_channels()
            if manager.has_kernel:
                await manager.shutdown_kernel(now=True)


async def _execute(
    notebook: NotebookNode, name: str, source: Path | None, setup: str
) -> list[str]:
    misfits = []
    async with fresh_kernel(notebook, source, setup, CELL_SECONDS) as client:
        for index, cell in enumerate(notebook.cells):
            with blaming_settings(notebook), blaming(name, cell):
                broken = await _run_cell(client, cell, index)
            for condition, passage in broken:
                misfits.append(f'  {place(cell)} ("{passage}") assumes {condition}')
    return [_warning(name, notebook, misfits)] if misfits else []


def _warning(name: str, notebook: NotebookNode, misfits: list[str]) -> str:
    listed = "\n".join(misfits)
    if not (changes := changes_in(notebook)):
        return MISFITS.format(lesson=name, listed=listed)
    parameters = ", ".join(defaults(name, notebook))
    return MISFITS_AS_SET.format(
        lesson=name, listed=listed, changes=changes, parameters=parameters
    )


async def _start(client: NotebookClient, folder: str) -> None:
    # IPython start-up files and the order of sets would both show in the outputs.
    env = os.environ | {
        "IPYTHONDIR": folder,
        "PYTHONSTARTUP": "",
        "PYTHONHASHSEED": "0",
    }
    env.pop("MPLBACKEND", None)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        await client.async_start_new_kernel(cwd=folder, env=env, **quiet)
        await client.async_start_new_kernel_client()
    except RuntimeError as error:
        message = f"The kernel did not start ({error}). Try: {command('doctor')}"
        raise CourseError(message) from error


async def _run_cell(
    client: NotebookClient, cell: NotebookNode, index: int
) -> list[tuple[str, str]]:
    """Returns the assumptions in the cell's text that turn out to be false."""
    try:
        if cell.cell_type != "markdown":
            await client.async_execute_cell(cell, index, client.code_cells_executed + 1)
            return []
        text = cell.source
        answers = {
            role: await evaluate(client, role, code)
            for role, code in prose.expressions(text).items()
        }
        cell.source = prose.fill_in(text, answers)
        return prose.broken_assumptions(text, answers)
    except CellExecutionError as error:
        raise CourseError(f"{error.ename}: {error.evalue}") from error
    except (CellTimeoutError, TimeoutError) as error:
        raise CourseError(f"still running after {client.timeout} seconds.") from error
    except DeadKernelError as error:
        # nbclient reports a cancelled task, as after Ctrl+C, as a dead kernel.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError from error
        raise CourseError("the kernel died.") from error


async def evaluate(client: NotebookClient, role: str, code: str) -> str:
    """The string that `code` gives. `role` names it in an error."""
    result = (await _silently(client, "", text=code))["text"]
    if result["status"] != "ok":
        raise CourseError(f"{role}: {result['ename']}: {result['evalue']}")
    return ast.literal_eval(result["data"]["text/plain"])


async def _silently(client: NotebookClient, code: str, **expressions: str) -> dict:
    kernel = cast(AsyncKernelClient, client.kc)
    reply = await kernel.execute(
        code,
        silent=True,
        user_expressions=expressions,
        reply=True,
        timeout=client.timeout,
    )
    content = reply["content"]
    if content["status"] != "ok":
        raise CourseError(f"{content.get('ename')}: {content.get('evalue')}")
    return content["user_expressions"]

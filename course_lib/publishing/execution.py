"""Runs lessons, each in a kernel and a scratch folder of its own."""

import ast
import asyncio
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import cast

import click
from jupyter_client import AsyncKernelClient, AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from course_lib.publishing import files
from course_lib.publishing.cells import blaming
from course_lib.publishing.kernel import OwnKernel
from course_lib.publishing.messages import CourseError, command, count

CELL_SECONDS = 120
MOST_KERNELS = 4
EVAL = re.compile(r"\{eval\}`([^`]+)`")


def execute(
    notebook: NotebookNode,
    name: str = "notebook",
    *,
    source: Path | None = None,
    setup: str = "",
    timeout: int = CELL_SECONDS,
) -> NotebookNode:
    """Run a notebook in place, fill in its {eval} numbers, and return it.

    `setup` is code to run silently first. `source` is a folder whose data/ and ports/
    add to the course's. A cell that fails or hangs raises a CourseError.
    """
    run_sync(_execute)(notebook, name, source, setup, timeout)
    return notebook


def execute_all(
    lessons: dict[str, NotebookNode], source: Path | None, setup: str = ""
) -> None:
    """Run lessons side by side, with a progress bar. One failure stops them all."""
    label = f"Running {count(len(lessons), 'lesson')}"
    places = asyncio.Semaphore(min(os.cpu_count() or 1, MOST_KERNELS))
    bar = click.progressbar(length=len(lessons), label=label, file=sys.stderr)

    async def run_one(name: str) -> None:
        async with places:
            await _execute(lessons[name], name, source, setup, CELL_SECONDS)
        bar.update(1)

    async def run_all() -> None:
        try:
            async with asyncio.TaskGroup() as group:
                for name in lessons:
                    group.create_task(run_one(name))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    # ZeroMQ cannot use the kind of loop that is the default on Windows.
    with bar, asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(run_all())


async def _execute(
    notebook: NotebookNode, name: str, source: Path | None, setup: str, timeout: int
) -> None:
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=OwnKernel())
    client = NotebookClient(
        notebook, manager, timeout=timeout, record_timing=False, coalesce_streams=True
    )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        files.copy_files(files.companions(source), Path(scratch))
        try:
            await _start(client, scratch)
            await _silently(client, setup)
            for index, cell in enumerate(notebook.cells):
                with blaming(name, cell):
                    await _run_cell(client, cell, index)
        finally:
            if client.kc:
                client.kc.stop_channels()
            if manager.has_kernel:
                await manager.shutdown_kernel(now=True)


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


async def _run_cell(client: NotebookClient, cell: NotebookNode, index: int) -> None:
    try:
        if cell.cell_type == "markdown":
            for expression in dict.fromkeys(EVAL.findall(cell.source)):
                text = await _evaluate(client, expression)
                cell.source = cell.source.replace(f"{{eval}}`{expression}`", text)
        await client.async_execute_cell(cell, index, client.code_cells_executed + 1)
    except CellExecutionError as error:
        raise CourseError(f"{error.ename}: {error.evalue}") from error
    except (CellTimeoutError, TimeoutError) as error:
        raise CourseError(f"still running after {client.timeout} seconds.") from error
    except DeadKernelError as error:
        # nbclient reports a cancelled task, as after Ctrl+C, as a dead kernel.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError from error
        raise CourseError("the kernel died.") from error


async def _evaluate(client: NotebookClient, expression: str) -> str:
    code = 'f"""{ ' + expression.replace("\n", " ") + '}"""'
    result = (await _silently(client, "", text=code))["text"]
    if result["status"] != "ok":
        raise CourseError(
            f"{{eval}}`{expression}`: {result['ename']}: {result['evalue']}"
        )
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

"""The `course` command.

Each command imports its own code, so that --help is quick and `doctor` still runs
when a package is broken.
"""

import io
import sys
from pathlib import Path
from typing import Any

import click

from course_tools.editions import EDITIONS
from course_tools.messages import CourseError, command

FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
MY_LESSONS = Path("my_lessons")

lessons_argument = click.argument("wanted", nargs=-1, metavar="[LESSON]...")
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="Change a parameter, as in gravity=1.62 or target=30,5. May be repeated.",
)
source_option = click.option(
    "--source",
    type=EXISTING_FOLDER,
    metavar="DIR",
    help="Use the sources in DIR instead of the course's own.",
)


@click.group(
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(package_name="course_lib", message="%(version)s")
def course() -> None:
    """Projectile motion for game programmers. To begin, use `start`."""


class StartCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Left to itself, click would take the first word after -- for the folder.
        split = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:split])
        ctx.params["jupyter_args"] = args[split + 1 :]
        return rest


@course.command(cls=StartCommand)
@click.argument(
    "folder", type=FOLDER, default=MY_LESSONS, metavar="[DIR] [-- JUPYTER_ARGS]"
)
def start(folder: Path, jupyter_args: list[str]) -> None:
    """Open your lessons in JupyterLab, at the one that you saved last.

    First copies any that are missing to DIR (default: my_lessons), unless it holds
    sources. Words after -- go to JupyterLab, as in: start -- --no-browser --port=8890
    """
    from course_tools.learner.start import start

    start(folder, jupyter_args)


@course.command()
@click.argument("folder", type=FOLDER, default=MY_LESSONS, metavar="[DIR]")
@click.option(
    "--fresh",
    multiple=True,
    metavar="LESSON",
    help="Put a clean copy of a lesson or script, such as 06 or jump.gd, beside yours.",
)
@click.option("--sources", is_flag=True, help="Copy the sources, to edit and build.")
def copy(folder: Path, fresh: tuple[str, ...], sources: bool) -> None:
    """Copy the lessons to a folder of your own.

    DIR is my_lessons unless you name another. No file in it is ever overwritten.
    """
    from course_tools.learner.copy import copy_lessons, copy_sources

    if sources and fresh:
        raise CourseError("--fresh is for lessons. Copy fresh sources to a new folder.")
    if sources:
        copy_sources(folder)
    else:
        copy_lessons(folder, fresh)


@course.command()
@lessons_argument
@click.option("--edition", type=click.Choice(EDITIONS), default="learner")
@set_option
@source_option
@click.option(
    "--out",
    type=FOLDER,
    metavar="DIR",
    help="Default: build/EDITION. In a checkout, the unchanged learner edition goes to "
    "notebooks/.",
)
@click.option(
    "--pyodide",
    type=click.Path(exists=True, path_type=Path),
    help="For the browser edition: a release of Pyodide, as a folder or an archive, "
    "to put in the site. It then needs no network.",
)
def build(**options: Any) -> None:
    """Build notebooks, handouts or a web site from the sources.

    LESSON is a number such as 06. Without one, all lessons are built.
    """
    from course_tools.editions.build import build

    build(**options)


@course.command()
@lessons_argument
@click.option("--out", type=FOLDER, default="figures", metavar="DIR")
@click.option(
    "--format",
    type=click.Choice(["png", "svg", "pdf", "gif"]),
    default="png",
    help="A gif shows the flight of each toy and replay.",
)
@click.option("--width", type=click.FloatRange(1, 50), default=7.2, metavar="INCHES")
@click.option(
    "--font-size",
    type=click.FloatRange(4, 96),
    metavar="POINTS",
    help="Default: 10, or font.size in your matplotlibrc.",
)
@click.option("--transparent", is_flag=True, help="Leave out the paper and the sky.")
@click.option(
    "--dpi",
    type=click.IntRange(20, 1200),
    metavar="N",
    help="Default: 200, or 100 for a gif.",
)
@click.option(
    "--style",
    type=click.Choice(["light", "dark", "print"]),
    default="light",
    help="dark is for slides; print is readable in greyscale.",
)
@set_option
@source_option
@click.option(
    "--list", "only_list", is_flag=True, help="Only list figures and parameters."
)
def figures(only_list: bool, **options: Any) -> None:
    """Draw the lessons' figures as files, with an index page.

    LESSON is a number such as 06. Without one, all figures are drawn.
    """
    from course_tools.editions.figures import export_figures, list_figures

    if only_list:
        list_figures(options["wanted"], options["settings"], options["source"])
    else:
        export_figures(**options)


@course.command()
@click.argument("folder", type=FOLDER, default=MY_LESSONS, metavar="[DIR]")
def progress(folder: Path) -> None:
    """Show how many exercises you have done, and what is next.

    Reads the notebooks as they were last saved in DIR (default: my_lessons).
    """
    from course_tools.learner.progress import show_progress

    show_progress(folder)


@course.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), default="grades.csv"
)
@source_option
@click.option(
    "--lesson",
    "wanted",
    multiple=True,
    metavar="LESSON",
    help="Mark only this lesson, such as 06. May be repeated.",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, 3600),
    metavar="SECONDS",
    help="How long one statement, or the judging of one answer, may take. Without it, "
    "a statement or a call of an answer gets as long as a student's check allows.",
)
@click.option(
    "--feedback",
    type=FOLDER,
    metavar="DIR",
    help="Also write a page for each student, with their answers and verdicts.",
)
def grade(**options: Any) -> None:
    """Mark a class's notebooks, and write the marks as a CSV file.

    FOLDER is a download from Moodle, Canvas, Google Classroom or Blackboard, zipped or
    not. Or it holds a folder, a zip or a notebook for each student.

    This runs the students' code with your permissions, and is not a sandbox. Use an
    account or a machine that you can spare.
    """
    from course_tools.grade.command import grade

    grade(**options)


@course.command()
def doctor() -> None:
    """Check the installation, and say how to mend it."""
    from course_tools.doctor import doctor

    doctor()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows, redirected output has a code page with no ✓ or θ in it.
            stream.reconfigure(errors="backslashreplace")
    try:
        course(prog_name=command())
    except OSError as error:
        sys.exit(f"Error: {error}")
    except ImportError as error:
        sys.exit(f"Error: {error}. Try: {command('doctor')}")

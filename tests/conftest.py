import pytest
from click.testing import CliRunner
from hypothesis import settings

from course_tools import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes a whole file, so that the file's fixtures are made only once."""
    for item in items:
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


@pytest.fixture(scope="session")
def course():
    """Run a command that must succeed, and return what it printed."""

    def run(*words):
        result = invoke(words)
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture(scope="session")
def refused():
    """Run a command that must fail without a traceback, and return its message."""

    def run(*words):
        result = invoke(words)
        assert result.exit_code != 0, result.output
        return result.stderr.partition("Error: ")[2]

    return run


def invoke(words):
    return CliRunner().invoke(cli.course, list(map(str, words)), catch_exceptions=False)

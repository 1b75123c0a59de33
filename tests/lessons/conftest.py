import pytest
from helpers.in_process import EXERCISES


def pytest_itemcollected(item):
    """A worker runs a lesson once and keeps it, so give it all that lesson's tests."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    if "lesson" in given:
        item.add_marker(pytest.mark.xdist_group(given["lesson"]))
    elif "name" in given:
        item.add_marker(pytest.mark.xdist_group(EXERCISES[given["name"]].lesson))

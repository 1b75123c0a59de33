from unittest import mock

import pytest

from course_lib.lesson.drawing import output


@pytest.fixture(autouse=True)
def display(monkeypatch):
    monkeypatch.setattr(output, "display", mock.Mock())
    return output.display

"""Every still of every lesson, as `course figures --style print` draws it."""

from unittest import mock

import pytest
from helpers.in_process import SOURCES, read_lesson, run_cells
from helpers.pictures import assert_labels_are_clear
from matplotlib.lines import Line2D

from course_lib.lesson.drawing import figures, output

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("lesson", SOURCES)
def test_labels_are_clear_and_no_two_things_share_a_legend_line(lesson, monkeypatch):
    monkeypatch.setattr(output.export, "style", "print")
    for name in ("paint", "show"):
        monkeypatch.setattr(figures, name, mock.Mock(wraps=getattr(figures, name)))
    run_cells(read_lesson(SOURCES[lesson], solved=True).cells)
    assert figures.paint.call_count >= 3
    for call in figures.paint.call_args_list:
        for picture in call.args[0]:
            assert_labels_are_clear(picture, call.args[1])
    for call in figures.show.call_args_list:
        for legend in call.args[0].legends:
            looks = [
                (line._unscaled_dash_pattern, line.get_marker(), line.get_linewidth())
                for line in legend.legend_handles
                if isinstance(line, Line2D)
            ]
            assert len(set(map(repr, looks))) == len(looks), call.kwargs["name"]

"""Every still of every lesson, as `course figures --style print` draws it."""

from unittest import mock

import pytest
from helpers.in_process import SOURCES, read_lesson, run_cells
from helpers.pictures import assert_labels_are_clear
from matplotlib.lines import Line2D

from course_lib.lesson.drawing import output, sheets, still
from course_tools.editions import fitting

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("lesson", SOURCES)
@pytest.mark.parametrize(("width", "font_size"), [(3.3, 8), (13.3, 24)])
def test_no_words_clash_in_a_column_or_on_a_slide(
    lesson, width, font_size, monkeypatch
):
    chosen = {"format": "png", "width": width, "font_size": font_size}
    chosen |= {"scenes": fitting.export_scenes, "graph": fitting.export_graph}
    for name, value in chosen.items():
        monkeypatch.setattr(output.export, name, value)
    monkeypatch.setattr(fitting, "file_bytes", mock.Mock())
    monkeypatch.setattr(fitting, "send_file", send := mock.Mock())
    run_cells(read_lesson(SOURCES[lesson], solved=True).cells)
    assert send.call_count >= 3
    assert [
        (c.args[0], c.args[3:]) for c in send.call_args_list if any(c.args[3:])
    ] == []


@pytest.mark.parametrize("lesson", SOURCES)
def test_labels_are_clear_and_no_two_things_share_a_legend_line(lesson, monkeypatch):
    monkeypatch.setattr(output.export, "style", "print")
    for module, name in [(still, "paint"), (sheets, "still_of")]:
        monkeypatch.setattr(module, name, mock.Mock(wraps=getattr(module, name)))
    run_cells(read_lesson(SOURCES[lesson], solved=True).cells)
    assert still.paint.call_count >= 3
    for call in still.paint.call_args_list:
        for picture in call.args[0]:
            assert_labels_are_clear(picture, call.args[1])
    for call in sheets.still_of.call_args_list:
        for legend in call.args[0].legends:
            looks = [
                (line._unscaled_dash_pattern, line.get_marker(), line.get_linewidth())
                for line in legend.legend_handles
                if isinstance(line, Line2D)
            ]
            assert len(set(map(repr, looks))) == len(looks), legend.get_texts()

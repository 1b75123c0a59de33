import copy

import pytest

from course_tools.notebook.stills import WIDGET_VIEW, before_save


def saved(*outputs):
    cells = [{"cell_type": "markdown"}, {"cell_type": "code", "outputs": list(outputs)}]
    content = {"metadata": {"widgets": {}}, "cells": cells}
    return {"type": "notebook", "content": content}


def output(kind, **notes):
    data = {"image/png": "AAAA", "text/plain": "A shot", kind: "live"}
    metadata = {"course_lib": notes} if notes else {}
    return {"output_type": "display_data", "data": data, "metadata": metadata}


@pytest.mark.parametrize("kind", [WIDGET_VIEW, "text/html"])
def test_a_live_picture_is_saved_as_its_still_however_often_it_is_saved(kind):
    model = saved(output(kind, figure="a", live="Run it."))
    for _ in range(2):
        before_save(model=model, path="a.ipynb")
        still, sentence = model["content"]["cells"][1]["outputs"]
        assert still["data"] == {"image/png": "AAAA", "text/plain": "A shot"}
        assert "*Run it.*" in sentence["data"]["text/markdown"]
        assert model["content"]["metadata"] == {}


def test_outputs_that_are_not_the_courses_are_saved_as_they_are():
    others = [output("text/html"), output(WIDGET_VIEW)]
    model = saved(*copy.deepcopy(others), {"output_type": "stream", "text": "hi"})
    before_save(model=model)
    assert model["content"]["cells"][1]["outputs"][:2] == others


def test_an_odd_notebook_is_still_saved():
    model = saved({"data": None, "metadata": None})
    before_save(model=model)
    assert model["content"]["cells"][1]["outputs"] == [{"data": None, "metadata": None}]

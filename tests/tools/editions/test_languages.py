"""An instructor's own source, with no English in it."""

import pytest
from bs4 import BeautifulSoup

pytestmark = pytest.mark.slow

SOURCE = """---
lang: {lang}
---

# 30 · 落下的箱子

```{{code-cell}} ipython3
from course_lib.lesson import Handle, Slider, check, explore


@explore("caja", alt="箱子", x="距离 (m)", y="Höhe (m)")
def caja(
    scene,
    h=Slider(1, 9, 5, "m", label="高度"),
    p=Handle(Slider(1, 9, 2), 0, label="cañón"),
):
    scene.ball((p[0], h), label="箱子")
```

### Übung 1: 时间

¿Cuánto tarda? $t_\\text{{落}}$

```{{code-cell}} ipython3
:tags: [exercise]

### BEGIN SOLUTION
tiempo = 2
### END SOLUTION

check("tiempo", tiempo, judge=lambda t: t == 2)
```
"""


def test_it_works_whole(course, tmp_path):
    (tmp_path / "30_箱子.md").write_text(SOURCE.format(lang="zh-Hans"), "utf-8")
    for edition in ["worksheet", "html"]:
        said = course(
            "build",
            "--source",
            tmp_path,
            "--edition",
            edition,
            "--out",
            tmp_path / "out",
        )
        assert "Warning" not in said or "Install Noto Sans CJK" in said
    sheet, key, handout = pages = [
        BeautifulSoup((tmp_path / "out" / name).read_text("utf-8"), "html.parser")
        for name in [
            "for_students/30_箱子.html",
            "answer_key/30_箱子_key.html",
            "30_箱子.html",
        ]
    ]
    assert {page.html["lang"] for page in pages} == {"zh-Hans"}
    assert sheet.select_one(".exercise h3").text == key.h3.text == "Übung 1: 时间"
    assert "高度 5 m · cañón x 2 m" in handout.text
    assert sheet.math.mtext.text == "落"
    assert "Glyph" not in handout.text


def test_a_language_that_is_no_code_is_refused(refused, tmp_path):
    (tmp_path / "30_a.md").write_text(SOURCE.format(lang="Español"), "utf-8")
    assert "lang must be a code" in refused("build", "--source", tmp_path)

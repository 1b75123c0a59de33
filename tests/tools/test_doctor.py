import json
from importlib import metadata

from click.testing import CliRunner

from course_tools import cli


def test_a_sound_installation_passes(course, small_course):
    assert "All is well" in course("doctor")


def test_each_problem_comes_with_its_cure(small_course, tmp_path, monkeypatch):
    needs = ["numpy>=999", "absent-package", "also-absent; extra == 'test'"]
    monkeypatch.setattr(metadata, "requires", lambda _: needs)
    config = tmp_path / "config" / "labconfig" / "page_config.json"
    config.parent.mkdir(parents=True)
    config.write_text(json.dumps({"disabledExtensions": {"anywidget": True}}))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path / "config"))
    (tmp_path / "ipykernel_launcher.py").write_text("raise SystemExit(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    result = CliRunner().invoke(cli.course, ["doctor"])
    assert result.exit_code == 1 and "Found 3 problems" in result.output
    assert 'pip install "numpy>=999" "absent-package"\n' in result.output
    assert "labextension enable anywidget" in result.output
    assert "The kernel did not start" in result.output

"""environment.yml installs what pyproject.toml asks for."""

import tomllib

import yaml
from helpers.support import ROOT

# The full conda package would add Qt, which the course does not use.
CONDA_NAMES = {"matplotlib": "matplotlib-base"}
ONLY_ON_PYPI = {"ziamath"}


def test_conda_has_the_same_packages_and_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    conda = yaml.safe_load((ROOT / "environment.yml").read_text("utf-8"))
    needs = [need.partition(">=") for need in project["dependencies"]]
    assert conda["channels"] == ["conda-forge", "nodefaults"]
    assert conda["dependencies"] == [
        f"python{project['requires-python']}",
        *(
            f"{CONDA_NAMES.get(name, name)}>={bound}"
            for name, _, bound in needs
            if name not in ONLY_ON_PYPI
        ),
        "pip",
        {"pip": [*("".join(n) for n in needs if n[0] in ONLY_ON_PYPI), "--editable ."]},
    ]

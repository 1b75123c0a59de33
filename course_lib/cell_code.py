"""Which code a verdict was given on, so that a later edit can be told."""

import hashlib
import re

from IPython.core.getipython import get_ipython


def running_cell() -> str:
    history = getattr(get_ipython(), "history_manager", None)
    return history.input_hist_raw[-1] if history else ""


def code_digest(code: str) -> str:
    """Comments and blank lines do not change it."""
    lines = (re.sub(r"#.*", "", line).rstrip() for line in code.splitlines())
    return hashlib.sha256(ascii(list(filter(None, lines))).encode()).hexdigest()[:16]

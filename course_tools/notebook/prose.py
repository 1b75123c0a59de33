"""The two roles that keep a lesson's text true to its numbers."""

import re
from collections.abc import Mapping

ROLE = re.compile(r"\{(eval|assume)\}`([^`]+)`")
DOES_NOT_HOLD = "*(This copy's numbers do not give what the text describes here.)* "


def expressions(text: str) -> dict[str, str]:
    """For each role in the text, Python that gives its answer as a string."""
    asked = {}
    for found in ROLE.finditer(text):
        code = found[2].replace("\n", " ")
        is_value = found[1] == "eval"
        asked[found[0]] = (
            f'f"""{{ {code}}}"""' if is_value else f"'y' if ({code}) else ''"
        )
    return asked


def broken_assumptions(text: str, answers: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each false condition, and the first words of its passage."""
    return [
        (found[2], text[found.end() :].strip().partition("\n")[0][:40])
        for found in ROLE.finditer(text)
        if found[1] == "assume" and not answers[found[0]]
    ]


def fill_in(text: str, answers: Mapping[str, str]) -> str:
    def words(found: re.Match[str]) -> str:
        if found[1] == "eval":
            return answers[found[0]]
        return "" if answers[found[0]] else DOES_NOT_HOLD

    return ROLE.sub(words, text)

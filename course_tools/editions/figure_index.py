"""The page that lists a folder of figures."""

import html
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from course_tools.folders.ownership import INDEX_MARKUP

ENTRY = re.compile(r'<figure id="(.+?)">.*?</figure>', re.DOTALL)
HEAD = f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
{INDEX_MARKUP.decode()}
<title>Figures</title>
<style>
body {{ font-family: sans-serif; max-width: 50rem; margin: auto; padding: 1rem; }}
figure {{ margin: 2rem 0; }}
img {{ max-width: 100%; }}
object {{ width: 100%; height: 30rem; }}
</style>
<h1>Figures</h1>
"""


@dataclass(frozen=True)
class Drawn:
    content: bytes
    alt: str
    settings: str


def updated_index(index: Path, figures: dict[str, Drawn]) -> bytes:
    """List these figures, and those of earlier runs that are still in the folder."""
    old = index.read_text("utf-8", errors="replace") if index.is_file() else ""
    entries = {
        file: entry[0]
        for entry in ENTRY.finditer(old)
        if (index.parent / (file := html.unescape(entry[1]))).exists()
    }
    entries |= {file: _entry(file, figure) for file, figure in figures.items()}
    in_order = sorted(entries, key=lambda file: file.partition("-")[0])
    return (HEAD + "".join(f"{entries[file]}\n" for file in in_order)).encode()


def _entry(file: str, figure: Drawn) -> str:
    link, name, alt = quote(file), html.escape(file), html.escape(figure.alt)
    picture = f'<img src="{link}" alt="{alt}">'
    if file.endswith(".pdf"):
        picture = f'<object data="{link}" aria-label="{alt}"></object>'
    caption = (
        f'<figcaption><a href="{link}">{name}</a>: {alt}<br>'
        f"<small>{html.escape(figure.settings)}</small></figcaption>"
    )
    return f'<figure id="{name}">\n{picture}\n{caption}\n</figure>'

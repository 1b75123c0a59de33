"""What every page that the course writes has around its content."""

from html import escape

PAGE = """<!DOCTYPE html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="generator" content="course build">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{style}
</style>
{head}
</head>
<body>
{body}
</body>
</html>
"""


def web_page(
    title: str, style: str, body: str, head: str = "", lang: str = "en"
) -> bytes:
    """`title` is text, `style` is CSS, and the others are HTML."""
    texts = {"title": escape(title), "lang": escape(lang)}
    return PAGE.format(style=style, head=head, body=body, **texts).encode()

"""The manual's pages on the limits of the claim, as HTML with typeset mathematics."""

from __future__ import annotations

from typing import Any, NamedTuple

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

ARTICLES = {
    "branch-cuts": "Branch cuts",
    "finite": "No infinities",
    "complex": "Complex",
    "quintic": "The quintic",
    "trust": "Trust",
    "sizes": "Sizes",
}
"""Each page of `docs/` that the atlas has, with its name in the menu."""


class Article(NamedTuple):
    """A page's body, and the files of the Lean package that it links to."""

    html: str
    sources: set[str]


def mathml(latex: str, options: Any = None) -> str:
    """Typeset a formula in MathML, which browsers show with no script and no font to fetch."""
    return convert(latex, display="block" if options and options["display_mode"] else "inline")


def render_article(text: str) -> Article:
    """Convert Markdown. A link to a Lean file leads to that file's page."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.use(anchors_plugin).use(dollarmath_plugin, renderer=mathml)
    tokens = parser.parse(text.partition("-->\n")[2] or text)
    sources = set()
    for link in (child for token in tokens for child in token.children or ()):
        target = str(link.attrGet("href") or "")
        if target.endswith(".lean"):
            sources.add(target.removeprefix("../"))
            link.attrSet("href", source_page(target.removeprefix("../")))
        elif target:
            link.attrSet("href", target.replace(".md", ".html"))
    return Article(parser.renderer.render(tokens, parser.options, {}), sources)


def source_page(path: str) -> str:
    """Name the page of a Lean file."""
    return path.replace("/", ".") + ".html"

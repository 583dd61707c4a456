"""Writing the atlas: flat files that open from disk, with no server and no network."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Any

import jinja2
import networkx as nx

from pyeml.atlas import figures
from pyeml.atlas.articles import ARTICLES, render_article, source_page
from pyeml.atlas.checked import checked_primitives
from pyeml.drawing.pictures import draw
from pyeml.emit.chain import compiled_primitives
from pyeml.errors import PyemlError
from pyeml.lean import library
from pyeml.lean.toolchain import Progress, silent
from pyeml.output import replaced_folder
from pyeml.rules.primitives import PRIMITIVES
from pyeml.rules.records import RECORDS
from pyeml.rules.rule import FORM_NAMES, TABLE

MARK = "pyeml-report"
"""The file that marks a folder as one that `report` wrote, and may replace."""


def write_report(output: Path, progress: Progress = silent) -> Path:
    """Check the whole library, write the pages, and return the first one."""
    with replaced_folder(output, MARK) as folder:
        root = library.built((), progress)
        site = _Site(folder)
        progress("Reading the results from Lean")
        site.primitives(root)
        site.articles(root, library.sources() / "docs")
    return output / "index.html"


class _Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.templates = jinja2.Environment(
            loader=jinja2.PackageLoader(__package__),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
        )
        for asset in ("atlas.css", "chain.js"):
            shutil.copyfile(Path(__file__).parent / "templates" / asset, folder / asset)

    def write(self, name: str, template: str, /, **values: Any) -> None:
        text = self.templates.get_template(f"{template}.html").render(menu=ARTICLES, **values)
        (self.folder / name).write_text(text, "utf-8")

    def primitives(self, root: Path) -> None:
        checked, graph = checked_primitives(root), figures.primitive_chain()
        for name, primitive in PRIMITIVES.items():
            compiled, result = compiled_primitives()[name], checked[name]
            if compiled.tree is not result.tree:
                raise PyemlError("generated/ is stale: run `python -m pyeml.emit`")
            plot, worst = figures.error_plot(primitive, result.tree)
            (self.folder / f"error-{name}.svg").write_text(plot, "utf-8")
            self.write(
                f"primitive-{name}.html",
                "primitive",
                title=primitive.text,
                name=name,
                checked=result,
                domain=compiled.domain(),
                has_variables=bool(primitive.variables),
                picture=draw(result.tree, "svg", open_root=True),
                worst=worst,
                published=next((r.published for r in RECORDS if r.name == name), {}),
            )
        nodes = {node: _described(node, graph) for node in graph}
        chain = figures.chain_svg(graph)
        self.write(
            "index.html",
            "index",
            title="The chain",
            chain=chain,
            nodes=nodes,
            primitives=PRIMITIVES,
            checked=checked,
        )

    def articles(self, root: Path, docs: Path) -> None:
        shutil.copytree(
            docs / "figures", self.folder / "figures", ignore=shutil.ignore_patterns("*.py*", "__*")
        )
        sources = set()
        for name, title in ARTICLES.items():
            article = render_article((docs / f"{name}.md").read_text("utf-8"))
            self.write(f"{name}.html", "article", title=title, body=article.html)
            sources |= article.sources
        for path in sources:
            self.write(
                source_page(path), "source", title=path, text=(root / path).read_text("utf-8")
            )


def _described(node: str, graph: nx.DiGraph[str]) -> dict[str, Any]:
    """What the page shows when a node of the chain is chosen."""
    kind, _, name = node.partition(".")
    text = f"{graph.nodes[node]['size']} nodes."
    if kind == "Rules":
        rule = TABLE[name]
        holes = " and ".join(f"{FORM_NAMES[form]} of {subject}" for form, subject in rule.holes)
        start = f"From {holes}, gives" if holes else "Gives"
        text = f"{start} {FORM_NAMES[rule.form]} of {rule.subject}: {text}"
    return {
        "label": figures.label_of(node),
        "text": text,
        "page": f"primitive-{name}.html" if kind == "Primitives" else None,
        "restsOn": sorted(nx.ancestors(graph, node)),
    }

"""The web pages, in a real browser."""

import shutil
from html.parser import HTMLParser
from urllib.parse import urldefrag

import networkx as nx
import pytest

from pyeml import InputError
from pyeml.atlas.articles import render_article
from pyeml.atlas.figures import primitive_chain
from pyeml.atlas.site import write_report
from pyeml.emit.chain import chain

pytestmark = pytest.mark.xdist_group("atlas")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return write_report(tmp_path_factory.mktemp("atlas") / "site").parent


@pytest.fixture
def page():
    """A page at phone width, which must log no error and ask the network for nothing."""
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 375, "height": 700})
        faults = []
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("requestfailed", faults.append)
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
        yield page
        browser.close()
    assert faults == []


class Links(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.targets, self.ids = [], set()
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.targets += [value for name, value in attrs if name in ("href", "src")]
        self.ids |= {value for name, value in attrs if name == "id"}


def test_no_link_is_dead(site):
    pages = {path.name: Links(path.read_text()) for path in site.glob("*.html")}
    assert sum(name.startswith("primitive-") for name in pages) == 36
    for name, links in pages.items():
        for target, fragment in (urldefrag(t) for t in links.targets if t != "data:,"):
            assert (site / (target or name)).is_file(), (name, target)
            assert not fragment or fragment in pages[target or name].ids, (name, fragment)


def test_every_page_fits_a_phone(site, page):
    for path in sorted(site.glob("*.html")):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path.name


def test_choosing_a_node_lights_up_what_it_rests_on(site, page):
    def lit():
        return set(page.eval_on_selector_all(".node.lit", "all => all.map(node => node.id)"))

    page.goto((site / "index.html").as_uri())
    assert lit() == set()
    page.click('[id="Rules.two_cos"]')
    assert lit() == {"Rules.two_cos", *nx.ancestors(chain(), "Rules.two_cos")} & set(
        primitive_chain()
    )
    assert "Rules.turn" in lit()
    page.select_option("#choice", "Primitives.sin")
    assert {"Term.eml", "Term.one", "Rules.two_sin"} <= lit()
    page.click("#chosen a")
    text = page.inner_text("main")
    assert all(part in text for part in (".real (sin x)", "propext", "255", "351"))


def test_mathematics_is_typeset(site, page):
    for name in ("branch-cuts", "quintic"):
        page.goto((site / f"{name}.html").as_uri())
        assert page.locator("math").count() >= 4
        assert "$" not in page.inner_text("main")


def test_markup_in_a_page_stays_text():
    assert "<script" not in render_article("<script>alert(1)</script>").html


def test_a_folder_of_other_things_is_not_replaced(tmp_path):
    (tmp_path / "thesis.tex").write_text("mine")
    with pytest.raises(InputError, match="did not write it"):
        write_report(tmp_path)
    assert (tmp_path / "thesis.tex").read_text() == "mine"

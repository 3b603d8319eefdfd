"""The manual's links lead somewhere, and its tables are those that the code gives."""

import re

from tests.manual.pages import PAGES, ROOT
from tools.manual_tables import tables, with_tables


def prose(page):
    return re.sub(r"```.*?```", "", PAGES[page], flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_and_anchor_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_is_listed_on_its_readers_first_page():
    def index_of(page):
        return ROOT / "README.md" if page.name == "README.md" else page.parent / "README.md"

    others = PAGES.keys() - {ROOT / "README.md"}
    assert [page for page in others if page not in dict(links(index_of(page)))] == []


def test_the_tables_are_those_of_the_code():
    stale = [page.name for page, text in PAGES.items() if with_tables(text) != text]
    assert stale == [], "run python -m tools.manual_tables"
    assert [name for name, table in tables().items() if table not in "".join(PAGES.values())] == []


def test_every_module_that_is_named_exists():
    manual = "".join(PAGES.values())
    files = [
        path.as_posix() for folder in ("game", "tools", "tests") for path in (ROOT / folder).rglob("*.py")
    ]
    named = [(f"/{each}",) for each in re.findall(r"\w[\w/]*\.py\b", manual)]
    for module in re.findall(r"python -m ([\w.]+)", manual):
        path = module.replace(".", "/")
        named.append((f"/{path}.py", f"/{path}/__main__.py"))
    assert [endings[0] for endings in named if not any(file.endswith(endings) for file in files)] == []

import re

from tools.manual_tables import DOCS

ROOT = DOCS.parent
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md")))
}
DESIGNERS = "".join(text for path, text in PAGES.items() if path.parent.name == "designer")


def save_examples(home, text, first=None):
    """Each TOML example under the name in its first line."""
    for example, name in re.findall(r"```toml\n(# (\S+)\n.*?)```", text, re.DOTALL)[:first]:
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(example, encoding="utf-8")

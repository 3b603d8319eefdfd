from tools.manual_tables import DOCS, with_tables

for page in DOCS.rglob("*.md"):
    page.write_text(with_tables(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")

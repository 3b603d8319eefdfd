"""Findings as one web page, which needs no other file and runs no script."""

from collections.abc import Iterable
from html import escape

from game.lab import pictures, tables
from game.lab.findings import Findings
from game.lab.measures import group_name
from game.language import _, speech

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #2b2620; background: #fbf8f1; max-width: 62em;
       margin: 2em auto; padding: 0 1em }
h1, h2 { font-family: Georgia, serif } h2 { margin-top: 2em; border-bottom: 2px solid #c4741a }
.answer { background: #fff; border-left: 4px solid #2f5f9e; padding: .5em 1.2em } .answer p { margin: .4em 0 }
.small { color: #6b6458; font-size: .9em } svg { width: 100%; height: auto } .wide { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-size: .85em; font-variant-numeric: tabular-nums }
th, td { text-align: right; padding: .25em .6em; border-bottom: 1px solid #e6e0d4 }
th:first-child, td:first-child { text-align: left }
"""


def page(findings: Findings) -> str:
    key = " ".join(filter(None, (pictures.key(findings), tables.key(findings), findings.limits)))
    parts = [
        f'<!doctype html><html lang="{speech().code.replace("_", "-")}"><meta charset="utf-8">',
        '<meta name="generator" content="Counterblow">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(findings.title)}</title><style>{_STYLE}</style>",
        f"<h1>{escape(findings.title)}</h1>",
        f'<p class="small">{escape(findings.method)}</p>',
        f'<div class="answer">{_each("p", [*findings.summary, *findings.replacements])}</div>',
        f'<p class="small">{escape(key)}</p>',
    ]
    for group, places in findings.groups().items():
        parts += [
            f"<h2>{escape(group_name(group))}</h2>",
            pictures.inline(findings, places),
            _table(tables.table(findings, group, places)),
        ]
    if rows := tables.abilities_table(findings):
        notes = [*tables.about_abilities(findings.abilities), _(tables.ABILITIES_KEY)]
        parts += [_each("h2", [_("Abilities")]), _each("p", notes), _table(rows)]
    if notables := [each.line for each in findings.notables]:
        parts.append(_each("h2", [_("Battles to watch")]) + f"<ul>{_each('li', notables)}</ul>")
    return "\n".join(parts) + "</html>\n"


def _table(rows: list[list[str]]) -> str:
    body = "".join(f"<tr>{_each('td', row)}</tr>" for row in rows[1:])
    return f'<div class="wide"><table><tr>{_each("th", rows[0])}</tr>{body}</table></div>'


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)

"""The shipped catalogues: what each has and lacks, and writing it with Babel."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.pofile import write_po

from game.language import po
from game.language.catalogues import shipped_folder
from game.language.checking import in_words
from tools.languages.extraction import Message, messages

#: By context and English: the translation, or one for each plural form.
Translations = Mapping[tuple[str, str], tuple[str, ...]]

_HEADING = """\
# Counterblow: the words of the {domain}.
# Model-translated: a language model wrote these, and no native speaker has checked them.
# Keep each {{hole}} as it is. docs/contributor/languages.md has the glossary.
#"""


def path_of(code: str, domain: str) -> Path:
    return shipped_folder() / code / f"{domain}.po"


def _catalogue(code: str | None, **heading: Any) -> Catalog:
    catalogue = Catalog(code, **heading)
    if code == "fr":  # Babel gives it a third form, for whole millions, which nothing here comes to
        catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    return catalogue


def filed(code: str, domain: str) -> dict[tuple[str, str], tuple[str, ...]]:
    path = path_of(code, domain)
    return {key: each.forms for key, each in po.read(path).entries.items()} if path.exists() else {}


def fault_in(message: Message, forms: tuple[str, ...], code: str) -> str | None:
    entry = po.Entry(message.context, message.english, message.plural, forms)
    flaw = po.flaw_in(entry, _catalogue(code).num_plurals if message.plural else 1)
    return in_words(flaw) if flaw else None


def wanting(code: str, domain: str) -> dict[Message, str]:
    """Those that are missing or cannot be used, each with why."""
    known = filed(code, domain)
    found = {
        each: fault_in(each, known[each.key], code) if each.key in known else "it is not translated"
        for each in messages(domain)
    }
    return {message: why for message, why in found.items() if why}


def text_of(code: str | None, domain: str, translations: Translations) -> bytes:
    """With today's messages and no others. With no `code`, it is a template."""
    heading = _HEADING.format(domain=domain) if code else f"# Counterblow: the words of the {domain}.\n#"
    translator = "A language model" if code else None
    catalogue = _catalogue(
        code, header_comment=heading, project="Counterblow", version=f"({domain})", fuzzy=False,
        last_translator=translator, language_team=translator, msgid_bugs_address=" ",
    )  # fmt: skip
    for each in messages(domain):
        forms = translations.get(each.key, ("",) * catalogue.num_plurals)
        added = catalogue.add(
            (each.english, each.plural) if each.plural else each.english,
            forms if each.plural else forms[0],
            locations=[(each.file, None)],
            auto_comments=[each.comment] * bool(each.comment),
            context=each.context or None,
        )
        added.flags.discard("python-format")  # which Babel sees in any "95% interval"
    write_po(written := BytesIO(), catalogue, width=0, include_lineno=False)
    # Dates would make every update a change.
    stamps = (b'"POT-Creation-Date', b'"PO-Revision-Date', b'"Generated-By')
    return b"".join(line for line in written.getvalue().splitlines(True) if not line.startswith(stamps))


def write(code: str, domain: str, translations: Translations) -> None:
    content = text_of(code, domain, translations)
    path_of(code, domain).parent.mkdir(parents=True, exist_ok=True)
    path_of(code, domain).write_bytes(content)

import pytest

from game.saves import languages

FRENCH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgid "Settings"
msgstr "Réglages"

msgctxt "time off"
msgid "Settings"
msgstr "Congé"

msgid "{count} round"
msgid_plural "{count} rounds"
msgstr[0] "{count} tour"
msgstr[1] "{count} tours"

msgid "Blue"
msgstr "Bleu"

msgid "{side} wins"
msgstr ""
"Victoires "
"de {side}"

#, fuzzy
msgid "Unsure"
msgstr "Incertain"

msgid "Wolf"
msgstr "Loup"

msgid "Press any key"
msgstr "Appuyez"

msgid "Round {n}"
msgstr "Manche {n}"

msgid "Strike"
msgstr "Frappe"

msgctxt "owner"
msgid "Raven"
msgstr "du Corbeau"

msgctxt "filled"
msgid "{owner} Hill"
msgstr "Colline {owner}"

msgctxt "filled"
msgid "Amber {name}"
msgstr "{name} ambre"

msgctxt "filled"
msgid "{name} {number}"
msgstr "{name} nº {number}"

msgctxt "filled"
msgid "{master}’s {creature}"
msgstr "{creature} de {master}"

msgctxt "filled"
msgid "{captain} holds the ford."
msgstr "Le gué est à {captain}."
"""


@pytest.fixture
def shipped_french(tmp_path, monkeypatch):
    """These few words stand in for all that the game ships."""
    from game.language import catalogues

    (folder := tmp_path / "shipped" / "fr").mkdir(parents=True)
    for domain in ("game", "content"):
        (folder / f"{domain}.po").write_text(FRENCH, encoding="utf-8")
    monkeypatch.setattr(catalogues, "shipped_folder", lambda: folder.parent)
    catalogues._loaded.cache_clear()
    yield
    catalogues._loaded.cache_clear()


@pytest.fixture
def french(shipped_french):
    languages.take_up("fr")


@pytest.fixture
def own(home):
    """Writes a catalogue in the user's folder."""

    def write(content=FRENCH, name="fr/mine.po"):
        (path := home / "locales" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write

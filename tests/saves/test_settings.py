import pytest

from game.language import speech
from game.saves import languages, settings, stand
from game.saves.settings import Settings, load, store


def test_settings_come_back_as_stored():
    assert load() == (Settings(), None)
    chosen = Settings(speed="instant", music_volume=0, keys={"undo": "é"})
    store(chosen)
    assert load() == (chosen, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"speed', "cut short"), ('{"music_volume": 7}', "music_volume"), ('{"format": 2}', "newer version")],
)
def test_a_bad_file_gives_the_defaults_and_a_message_and_is_kept(home, content, cause):
    home.mkdir()
    (home / "settings.json").write_text(content)
    settings, message = load()
    assert settings == Settings()
    assert "settings.json" in message and cause in message
    store(settings)
    assert load() == (Settings(), None)
    assert (home / "settings.unread.json").read_text() == content


def test_ids_and_a_language_that_were_typed_by_hand_count_in_any_letter_case(home):
    home.mkdir()
    (home / "stand.json").write_text('{"rules": "Table", "lesson": " DEMO ", "scenarios": ["Ford"]}')
    assert stand.load() == stand.Plan(rules="table", lesson="demo", scenarios=("ford",))
    languages.take_up(" FR ")
    assert speech().code == "fr"


def test_a_slip_in_a_file_of_many_lines_is_placed_by_its_line(home):
    home.mkdir()
    (home / "settings.json").write_text('{\n  "speed": "fast"\n  "projector": true\n}')
    assert "stops being JSON in line 3." in settings.load()[1]

import pytest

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

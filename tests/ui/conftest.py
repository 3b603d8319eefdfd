import pytest

from tests.ui.window import Window


@pytest.fixture
def window(monkeypatch):
    """The game at its title screen, in a small window that nobody sees."""
    opened = Window(monkeypatch)
    yield opened
    opened.app.quit()
    opened.app.screen.close()

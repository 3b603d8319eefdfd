import gc
import os
import random

import pytest
from hypothesis import settings

from game import language
from game.saves import languages

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

# The collector would otherwise keep walking the caches of pictures and routes.
gc.set_threshold(100_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _same_seeds():
    """A battle that is started from a screen picks its own seed."""
    random.seed(0)


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    languages.insist(languages.SYSTEM)
    language.speak("en")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty user folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("COUNTERBLOW_HOME", str(folder))
    return folder

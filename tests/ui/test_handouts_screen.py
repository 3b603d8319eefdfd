from concurrent.futures import wait

from game.ui.screens.handouts import Handouts


def make(window):
    screen = window.scene
    window.click("Make the PDF")
    wait([screen.job], 60)
    window.frame()


def test_it_writes_to_exports_and_says_so(window, home):
    window.open(Handouts(window.app))
    window.click("Letter")
    make(window)
    (file,) = (home / "exports").iterdir()
    assert file.read_bytes().startswith(b"%PDF")
    assert "The handouts are ready" in window.text()


def test_a_dial_is_turned_or_refused(window):
    screen = window.open(Handouts(window.app))
    for typed in ("actions = 2", "actoins=4"):
        window.click("Turn a dial")
        window.type(typed)
        window.press("return")
    assert "Did you mean 'actions'?" in window.text()
    assert (screen.rules.actions, screen.turned) == (2, ["actions=2"])


def test_it_lists_the_battles_as_the_set_up_screen_does(window):
    window.click("Scenarios")
    assert Handouts(window.app).scenarios == window.scene.scenarios


def test_a_failure_is_told_even_after_the_screen_was_left(window, home):
    home.mkdir(exist_ok=True)
    (home / "exports").write_text("a file, where the folder should be")
    screen = window.open(Handouts(window.app))
    window.click("Make the PDF")
    job = screen.job
    screen.close()
    wait([job], 60)
    window.frame()
    assert "The handouts were not made" in window.text()

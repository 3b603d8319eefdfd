from concurrent.futures import wait

from game.ui.workshop.handouts import Handouts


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


def test_a_dial_is_turned_and_cleared(window):
    screen = window.open(Handouts(window.app))
    window.click("Turn dials")
    window.click(next(rect.center for words, rect in window.words() if words == "−"))
    window.click("Use these rules")
    assert screen.rules.actions == 2 and "House rules: actions=2" in window.text()
    window.click("Clear")
    assert screen.rules.actions == 3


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

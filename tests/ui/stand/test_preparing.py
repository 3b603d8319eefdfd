import pytest

from game.authoring import arrivals, sharing
from game.cli.app import run
from game.content.library import Library
from game.content.model import ContentError
from game.saves import stand as plans
from game.saves.stand import Plan
from game.ui.desk.drawer import Desk
from game.ui.home.title import Title
from game.ui.stand.attract import Attract
from game.ui.stand.captions import caption_of
from game.ui.stand.programme import programme_of
from tests.home_made import furnish
from tests.ui.lessons.pupil import files_in
from tests.ui.stand.visitors import chord, fight_on, open_stand


@pytest.fixture
def window(window, monkeypatch):
    monkeypatch.setattr(window.app.screen, "fill_display", lambda full: None)
    return window


def write(home, name, text):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_text(text)


def test_a_pack_is_chosen_by_its_name_remembered_and_followed(window, home, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("COUNTERBLOW_HOME", str(tmp_path / "author"))
        furnish(tmp_path / "author")
        write(tmp_path / "author", "rulesets/scrap.toml", 'abilities = ["trip"]\nactions = 2')
        (tmp_path / "sand.zip").write_bytes(sharing.pack("Blood and Sand", "Nets and tridents."))
    arrivals.examine(tmp_path / "sand.zip").take("theirs")
    window.scene.resumed()
    for label in ("The stand", "Each scenario’s own", "The pack “Blood and Sand”"):
        window.click(label)
    assert "is not true under these rules" in window.text()
    assert plans.load() == Plan(
        title="Blood and Sand", line="Nets and tridents.", rules="scrap", scenarios=("arena",)
    )
    window.click("Handouts")
    assert (window.scene.tableau.scenario.id, window.scene.rules.actions) == ("arena", 2)
    window.press("escape")
    window.click("Open the stand")
    assert "Nets and tridents." in window.text() and "and fight a battle" in window.text()
    window.frame(seconds=5)
    assert isinstance(window.scene, Attract)
    assert (window.scene.battle.setup.scenario.id, window.scene.battle.rules.actions) == ("arena", 2)
    chord(window, "q")
    assert "Open the stand" in window.text() and not window.app.settings.projector
    window.press("escape")
    assert isinstance(window.scene, Title)


@pytest.mark.parametrize(
    ("dial", "fits"),
    [
        ("spell_range = 2", True),
        ("actions = 2", False),
        ("critical_at = 25", False),
        ("signatures = false", False),
    ],
)
def test_the_demo_is_given_only_under_rules_that_leave_it_true(home, dial, fits):
    write(home, "rulesets/mine.toml", dial)
    lesson = programme_of(Plan(rules="mine", scenarios=("ford",)), Library()).lesson
    assert (lesson and lesson.rules.id) == ("mine" if fits else None)


def test_a_free_fight_has_captions_in_its_own_numbers_and_only_the_chord_opens_the_desk(window, home):
    write(home, "rulesets/mine.toml", "oppose_cost = 2\nactions = 4")
    window.scene.resumed()
    open_stand(window, rules="mine", scenarios=("sparring",))
    window.press("a")
    window.click("Fight a battle")
    fight = window.scene
    window.press("g")
    assert window.scene is fight
    chord(window, "g")
    assert isinstance(window.scene, Desk)
    window.press("escape")
    fight_on(window, seconds=lambda: 5)
    captions = {
        caption_of(line, fight.conductor.log, fight.battle) or "" for line in fight.conductor.log.lines
    }
    assert fight.captions.shown and fight.captions.shown[1] in captions
    assert len(captions) > 3 and not any(
        "Three actions" in each or "costs an action" in each for each in captions
    )
    assert (
        "Rematch" in window.text()
        and "Other rules" not in window.text()
        and "Replay with" not in window.text()
    )


def test_visitors_see_nothing_of_broken_files_and_leave_no_mark(window, home, caplog):
    for name in ("lessons/bad", "puzzles/bad", "scenarios/bad", "gear/bad"):
        write(home, f"{name}.toml", "= nonsense")
    window.scene.resumed()
    window.app.refuse(f"{home} is for the owner")
    open_stand(window, puzzles=("bad", "feint"))
    before, seen = files_in(home), [window.app.notice]
    window.press("a", "escape")
    for label in ("Leave", "More lessons", "Three actions", None, "Leave", "Back", "Puzzles"):
        window.click(label) if label else window.press("escape")
        seen += [window.text(), window.app.notice]
    assert not any(word in text for text in seen for word in (str(home), ".toml", "Left out", "mistake"))
    assert "bad.toml" in caplog.text and files_in(home) == before


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ('{"rules": "nonesuch"}', "nonesuch"),
        ('{"title": 3}', "stand.json is damaged"),
        ('{"format": 9}', "newer"),
    ],
)
def test_the_command_refuses_a_stand_that_cannot_be_as_it_was_meant(home, capsys, content, told):
    write(home, "stand.json", content)
    assert run(["demo"]) == 1 and told in capsys.readouterr().err


def test_the_command_takes_other_rules_for_one_run(home, monkeypatch):
    plans.store(Plan(title="Mine", rules="table"))
    opened = []
    monkeypatch.setattr("game.ui.launch._run", lambda start: opened.append(start()))
    run(["demo", "--rules", "Ratio"])
    programme = opened[0].warden.programme
    opened[0].quit()
    assert (programme.title, {each.rules.id for each in programme.battles}) == ("Mine", {"ratio"})
    assert plans.load().rules == "table"


def test_a_file_that_replaces_the_usual_rules_is_played_and_the_demo_is_not(home):
    write(home, "rulesets/exchange.toml", "actions = 1")
    programme = programme_of(Plan(), Library())
    assert (programme.battles[0].rules.actions, programme.lesson) == (1, None)


def test_rules_that_need_a_referee_are_refused(home):
    with pytest.raises(ContentError, match="referee"):
        programme_of(Plan(), Library(), Library().rules(settings=["complexity=0"]))


def test_ticking_every_scenario_goes_back_to_all_of_them(window):
    plans.store(Plan(scenarios=("ford", "sparring")))
    for label in ("The stand", "2 scenarios", "All", "Use these"):
        window.click(label)
    assert "All of them" in window.text() and window.scene.programme.more_lessons

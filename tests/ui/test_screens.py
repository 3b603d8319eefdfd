import pygame
import pytest

from game.content.model import ContentError
from game.content.scenarios import Scenario
from game.expedition import saving
from game.saves import autosave, settings
from game.ui.battle.scene import BattleScene
from game.ui.dialogs import Question
from game.ui.home.title import PLAY, TOOLS, Title
from game.ui.launch import recover
from tests.ui.window import Window


@pytest.mark.parametrize("way", ["Scenarios", "Quick skirmish"])
def test_a_battle_is_two_clicks_from_the_title(window, way):
    window.click(way)
    window.click("To battle")
    assert isinstance(window.scene, BattleScene)


@pytest.mark.parametrize("way", ["Scenarios", "Quick skirmish"])
def test_signatures_stay_switched_off_when_the_ruleset_changes(window, way):
    for label in (way, "Signatures", "Exchange", "Table", "To battle"):
        window.click(label)
    rules = window.scene.battle.rules
    assert (rules.id, rules.signatures) == ("table", False)


def test_an_expedition_can_set_out_without_signatures(window):
    for label in ("Expedition", "Signatures", "Set out"):
        window.click(label)
    assert not saving.load().rules.signatures


@pytest.mark.parametrize("size", [(1024, 768), (2560, 1080)])
def test_every_screen_opens_keeps_its_controls_in_the_window_and_closes(monkeypatch, size):
    window = Window(monkeypatch, size)
    for label in [*PLAY, *TOOLS]:
        window.click(label)
        controls = window.app.page_of(window.scene).controls
        assert controls and all(pygame.Rect((0, 0), size).contains(each.rect) for each in controls), label
        window.press("escape")
        assert isinstance(window.scene, Title), label


def test_arrows_reach_every_control_of_the_set_up(window):
    window.click("Scenarios")
    window.press("left")
    scene, seen, frontier = window.scene, set(), [window.scene.focus]
    for focus in frontier:
        for heading in ("left", "right", "up", "down"):
            scene.focus = focus
            window.press(heading)
            if scene.focus not in seen:
                seen.add(scene.focus)
                frontier.append(scene.focus)
    assert seen >= {each.rect.center for each in window.app.page_of(scene).controls if each.press}


def test_warriors_are_bought_within_the_limit_and_deployed(window):
    window.click("Quick skirmish")
    window.click("Buy…")
    shop = window.scene
    shop.band.clear()
    for _ in range(30):
        window.click("Hire for")
    assert len(shop.band) == 100 // shop.stall.shown.cost
    window.click("Done")
    window.click("Deploy first…")
    view, scenario = window.scene.tableau.view, window.scene.tableau.scenario
    taken = {view.board.named(each.at) for each in scenario.blue}
    spots = [view.hex_at(each.rect.center) for each in window.app.page_of(window.scene).controls[:-2]]
    free = next(spot for spot in spots if spot is not None and spot not in taken)
    window.click(view.spot(view.board.named(scenario.blue[0].at)))
    window.click(view.spot(free))
    window.click("To battle")
    assert window.scene.conductor.record.battle.setup.scenario.blue[0].at == view.board.name(free)


def test_a_rebound_key_swaps_with_the_one_that_had_it_and_is_kept(window):
    window.click("Settings")
    window.click("Space")
    window.press("z")
    assert settings.load()[0].keys == {"end_turn": "z", "undo": "space"}


def test_damaged_files_do_not_stop_the_game_starting(monkeypatch, home):
    (home / "scenarios").mkdir(parents=True)
    for path in (home / "settings.json", autosave.paths()[0], home / "scenarios" / "mine.toml"):
        path.write_text("{ not this")
    window = Window(monkeypatch)
    assert "settings.json" in window.app.notice
    window.click("Continue")
    assert "autosave" in window.text()
    window.press("escape")
    window.click("Scenarios")
    assert (
        "Files with mistakes: 1" in window.text()
        and window.app.library.get(Scenario, "ford").name in window.text()
    )


def test_with_no_audio_device_it_plays_in_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    window = Window(monkeypatch)
    window.click("Settings")
    assert not window.app.sound.heard and "No audio device" in window.text()


def test_an_unexpected_error_keeps_the_battle_and_says_where_the_report_is(window, home):
    window.click("Scenarios")
    window.click("To battle")
    recover(window.app, ZeroDivisionError("the very thing"))
    window.frame()
    (report,) = (home / "reports").iterdir()
    assert "the very thing" in report.read_text() and "A report is in" in window.text()
    window.press("escape")
    window.click("Continue")
    assert isinstance(window.scene, BattleScene)


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(window):
    window.click("Scenarios")
    window.click("To battle")
    for step in range(60):
        window.move((200 + 9 * step, 250 + 4 * step))
        window.frame(seconds=0.1)
    patched = pygame.image.tobytes(window.surface, "RGB")
    window.app.screen.forget()
    window.frame(seconds=0)
    assert pygame.image.tobytes(window.surface, "RGB") == patched


def test_a_mistake_met_on_the_way_from_the_title_is_shown_over_it(window):
    window.click("Scenarios")
    recover(window.app, ContentError("mine.toml: there is no key 'actoins'."))
    assert "there is no key 'actoins'" in window.text() and len(window.app.scenes) == 2


def test_a_mistake_in_the_users_own_exchange_closes_no_screen_and_is_told_before_a_battle(window, home):
    (home / "rulesets").mkdir(parents=True)
    window.click("House rules")
    (home / "rulesets" / "exchange.toml").write_text("actoins = 2")
    window.frame(seconds=2)
    assert "Did you mean 'actions'?" in window.app.notice and "Start from: Exchange" in window.text()
    window.press("escape")
    for screen, start in ("Lab", "Find out"), ("Scenarios", "To battle"):
        window.click(screen)
        window.click(start)
        assert "Did you mean 'actions'?" in " ".join(window.text().split())
        window.press("escape", "escape")
    (home / "rulesets" / "exchange.toml").write_text("actions = 2")
    window.frame(seconds=2)
    assert window.app.library.rules().actions == 2


@pytest.mark.parametrize(
    ("file", "text", "told"),
    [
        ("terrain/a.toml", "[grass]\ncots = 1", "'cots'"),
        ("abilities/a.toml", "[strike]\nhti = 1", "'hti'"),
        ("terrain/a.toml", "[grass]\nsymbol = '.'\ncost = 0", "no battle can be set up"),
    ],
)
def test_nor_does_a_file_that_spoils_every_scenario(window, home, file, text, told):
    (home / file).parent.mkdir(parents=True)
    (home / file).write_text(text)
    window.frame(seconds=2)
    window.click("Scenarios")
    window.click("To battle")
    assert told in " ".join(window.text().split())


def test_a_users_terrain_cannot_take_over_the_hexes_of_another(window, home):
    (home / "terrain").mkdir(parents=True)
    (home / "terrain" / "mine.toml").write_text("[lava]\nsymbol = '~'\nburn = 9")
    assert not any(tile.burn for tile in window.app.library.get(Scenario, "ford").board().tiles)
    assert "already draws shallows" in "".join(window.app.library.faults.values())


def test_a_long_path_in_a_message_is_shown_whole(window):
    path = "/".join(f"folder{number}" for number in range(30))
    window.open(Question(window.app, "Exported", f"It is in {path} now."))
    assert path in window.text().replace(" ", "")
    assert max(len(words) for words, _ in window.words()) < len(path) / 2

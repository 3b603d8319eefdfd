"""What is done to keep frames short must change nothing that is seen, and nothing that happens."""

import gc
from time import perf_counter
from weakref import ref

import pygame
import pytest

from game import patience
from game.ai.players import LEVELS
from game.art import figures
from game.art.diorama import finish
from game.art.diorama.faces import Faces
from game.art.picture_memory import Memory
from game.art.table import table
from game.battle.commands import EndTurn
from game.battle.record import Record
from game.battle.setup import Setup
from game.caches import holds_pictures, holds_rules
from game.content.looks import Look
from game.content.scenarios import Scenario
from game.hexes.board import Board, Tile
from game.saves.match import HUMAN, Match
from game.ui.battle.panels.forecast import ForecastCard
from game.ui.battle.scene import BattleScene
from game.ui.battle.warming import Warming
from game.ui.board import cast, lens
from game.ui.board.layers import GROUND
from game.ui.board.scenery import Scenery
from game.ui.board.still import Still
from game.ui.home.title import Title
from game.ui.kit import pace
from game.ui.kit.thrift import Latest
from game.ui.painter import Painter
from game.ui.stretched import Stretched
from tests.art.test_diorama import jumble
from tests.ui.test_battle import at, fight, given
from tests.ui.test_zooming import BOARD


def ford(window):
    library = window.app.library
    match = Match(
        Record.begin(Setup(library.get(Scenario, "ford"), library.rules(), 1)),
        {"blue": HUMAN, "amber": "veteran"},
    )
    return window.open(BattleScene(window.app, match, lambda _match: Title(window.app)))


def play(window, frames, look=lambda: None):
    """Blue only ends its turns, and takes the hits."""
    scene = window.scene
    for _ in range(frames):
        if scene.flow.awaits("turn"):
            scene.flow.command(EndTurn())
        elif scene.flow.awaits("answer"):
            scene.flow.command(next(iter(scene.battle.legal())))
        window.frame(seconds=0.1)
        look()
    return [entry.command for entry in scene.conductor.record.history]


def test_each_frame_is_as_it_would_be_if_nothing_were_kept(window, monkeypatch):
    app, scene, seen = window.app, ford(window), set()
    show = app.screen.show

    def show_and_compare(pictures):
        show(pictures)
        if not scene.stage.view.gliding:
            scene.stage.view.forget()
            afresh = pygame.Surface(app.size)
            afresh.fill("magenta")
            Painter().paint(afresh, app._pictures(1) + app._attention())
            apart = pygame.surfarray.array3d(afresh).astype("i2") - pygame.surfarray.pixels3d(window.surface)
            assert abs(apart).max() <= 8
            seen.add(hash(afresh.get_buffer().raw))

    for _ in range(12):
        play(window, 7)
        with monkeypatch.context() as patch:
            patch.setattr(app.screen, "show", show_and_compare)
            play(window, 1)
    assert len(seen) > 6


@pytest.fixture
def slow_machine(window, monkeypatch):
    """The loop is running, and every frame is late from its start."""
    monkeypatch.setattr(type(window.app), "settled", True)
    monkeypatch.setattr(pace, "LATE", -1)
    monkeypatch.setattr(pace, "LONG_ATTEMPT", 9)


def drag(window, *steps):
    at = pygame.Vector2(window.scene.stage.view.viewport.center)
    yield window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(map(int, at)), button=1))
    for step in steps:
        at += step
        yield window.frame(
            pygame.Event(pygame.MOUSEMOTION, pos=tuple(map(int, at)), rel=step, buttons=(1, 0, 0))
        )
    yield window.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=tuple(map(int, at)), button=1))


def test_a_large_board_that_is_painted_in_parts_is_as_it_would_be_painted_whole(window, monkeypatch):
    monkeypatch.setattr(lens, "SMALL", 0)
    fight(window, BOARD)
    app, view, seen = window.app, window.scene.stage.view, set()
    monkeypatch.setattr(type(app), "settled", True)
    monkeypatch.setattr(lens, "SHARPENING", 9)
    monkeypatch.setattr(cast, "CHANGING", 9)
    monkeypatch.setattr(pace, "LATE", 9)
    monkeypatch.setattr(Warming, "work", lambda _self: False)
    show = app.screen.show

    def show_and_compare(pictures):
        show(pictures)
        if view.sharp:
            with monkeypatch.context() as patch:
                patch.setattr(view, "is_small", lambda _layout: True)  # so each layer is a picture of its own
                patch.setattr(view, "_latest", Latest())
                patch.setattr(view, "_flattened", None)
                layer_by_layer = app._pictures(1) + app._attention()
            assert len(layer_by_layer) > len(pictures)
            pictures = layer_by_layer
        whole = pygame.Surface(app.size)
        Painter().paint(whole, pictures)
        apart = pygame.surfarray.array3d(whole).astype("i2") - pygame.surfarray.pixels3d(window.surface)
        if view.stretch == (1, 1):
            assert abs(apart).max() <= 64  # soft edges over the table blend a little otherwise in a tile
            inland = view.hides
            assert abs(apart[inland.left : inland.right, inland.top : inland.bottom]).max() <= 8
        else:  # a patch may be stretched a pixel otherwise than the whole
            assert abs(apart).mean() < 4
        seen.add((view.origin, view.stretch.x, view.sharp))

    monkeypatch.setattr(app.screen, "show", show_and_compare)
    for name in "A2", "C3", "B1":
        window.move(at(window, name))
        window.frame()
    finish(drag(window, (-37, -5), (-90, 11), (20, 0)))
    window.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1))
    for _ in range(7):
        window.frame(seconds=0.06)
    assert view.sharp and len({stretch for _, stretch, _ in seen}) > 2
    assert len({origin for origin, _, sharp in seen if sharp}) > 2


def test_on_a_slow_machine_the_board_answers_first_and_the_panels_soon_after(window, request):
    fight(window, "A . Z")
    request.getfixturevalue("slow_machine")
    app, scene = window.app, window.scene
    for name in "B1", "A1":  # until it has seen that no frame is quiet
        window.move(at(window, name))
        for _ in range(pace.MOST_PUT_OFF + 2):
            window.frame()
    before = app.page_of(scene)
    window.move(at(window, "C1"))
    assert scene.marks.stakes and scene.stand_in is before
    busy = [window.frame() for _ in range(pace.MOST_PUT_OFF + 1)]
    assert all(busy[:-1]) and scene.stand_in is scene.page is not before


def take_too_long(*_):
    raise patience._BrokenOff


def test_a_forecast_stays_under_the_mouse_while_its_panel_is_built_again(window, monkeypatch):
    fight(window, "A Z")
    window.move(at(window, "B1"))
    aim = window.scene.aim
    window.move(on_card := aim.card.center)
    monkeypatch.setattr(type(window.app), "settled", True)
    monkeypatch.setattr(pace, "LATE", 9)
    monkeypatch.setattr(ForecastCard, "brief", take_too_long)
    monkeypatch.setattr(Warming, "work", lambda _self: False)
    window.scene.touch_up()
    for step in range(pace.MOST_PUT_OFF):
        window.move((on_card[0] + step, on_card[1]))
    assert aim.cursor == 1


def test_a_press_never_goes_to_panels_that_are_behind(window, request):
    record = fight(window, "A Z")
    strike = window.find("Strike")
    request.getfixturevalue("slow_machine")
    stale = [each for each in window.scene.page.controls if each.press]
    for control in stale:
        control.press = None
    window.scene.refresh()
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=strike, button=1))
    assert window.scene.flow.planner.chosen.id == "strike" and given(record) == []


def test_a_slow_machine_plays_the_same_battle_and_leaves_no_chore_undone(window, request):
    window.app.change_settings(speed="instant", reduced_motion=True)
    ford(window)
    at_once = play(window, 30)
    window.scene.close()
    request.getfixturevalue("slow_machine")
    scene = ford(window)
    spread = play(window, 30)
    assert 3 < len(spread) < len(at_once) and spread == at_once[: len(spread)]
    while not scene.flow.awaits("turn"):
        play(window, 1)
    assert any(window.frame() and scene.perils.ready for _ in range(4000))


def test_a_veteran_that_is_broken_off_again_and_again_decides_the_same(window):
    library = window.app.library
    battle = Record.begin(Setup(library.get(Scenario, "ford"), library.rules(), 1)).battle
    before, found, tries = battle.snapshot(), [], 0
    holds_rules.forget()
    while not found:
        with patience.until(perf_counter() + 0.0001 * 1.2**tries):
            found.append(LEVELS["veteran"].decide(battle))
        tries += 1
    holds_rules.forget()
    assert tries > 1 and battle.snapshot() == before and found == [LEVELS["veteran"].decide(battle)]


@pytest.mark.parametrize(
    "masks", [(0xFF0000, 0xFF00, 0xFF, 0), (0xFF, 0xFF00, 0xFF0000, 0), (0xFF0000, 0xFF00, 0xFF, 0xFF000000)]
)
def test_a_zoom_is_drawn_in_its_colours_whatever_the_windows_pixels(window, masks):
    source, surface = pygame.Surface((4, 2)), pygame.Surface((8, 4), 0, 32, masks)
    source.fill((200, 10, 20))
    source.fill((0, 0, 90), (2, 0, 2, 2))
    Painter().paint(surface, [(Stretched(lambda: source, source.get_rect(), surface.size), (0, 0))])
    assert [surface.get_at((x, 3)) for x in (3, 4)] == [(200, 10, 20, 255), (0, 0, 90, 255)]


def test_a_panel_that_is_painted_round_still_shows_what_changes_on_it(window):
    def filled(colour, size):
        (image := pygame.Surface(size)).fill(colour)
        return image

    painter, surface, panel = Painter(), pygame.Surface((400, 200)), filled("white", (300, 50))
    mark = filled("black", (9, 9))
    for step, left in enumerate([20, 20, 20, 60, 60, None, None]):
        pictures = [(filled((step, 0, 0), surface.size), (0, 0)), (panel, (10, 10))]
        pictures += [(mark, (left, 20))] if left else []
        painter.paint(surface, pictures)
        (expected := pygame.Surface(surface.size)).fblits(pictures)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_a_job_lets_a_busy_frame_go_by_but_does_not_wait_where_all_are_busy(monkeypatch):
    courtesy, waited = pace.Courtesy(0, most=2), []
    for late_after in 9, -1, 9, -1, -1, -1, -1, 9, -1:
        monkeypatch.setattr(pace, "LATE", late_after)
        with pace.frame(running=True):
            waited.append(courtesy.waits())
    assert waited == [False, True, False, True, True, False, False, False, True]


def test_props_that_are_painted_ahead_on_another_thread_are_the_same(window):
    def pixels(can_wait):
        scenery = Scenery(Board(3, [Tile("woods", 0), Tile("wall", 0), Tile("rubble", 0)]), 1.2, named=False)
        scenery.can_wait = can_wait
        with pace.frame(running=True):
            waits = sum(step is pace.WAITING for step in scenery.dress(scenery.whole))
        props = scenery.props(scenery.whole)
        return bool(waits), [(pygame.image.tobytes(image, "RGBA"), x, y) for _, image, x, y in props]

    (waited, ahead), (was_held_up, at_once) = pixels(True), pixels(False)
    assert waited and not was_held_up and ahead == at_once and len(ahead) >= 3


def test_a_memory_lets_go_of_what_has_gone_unused_the_longest():
    memory, painted = Memory(megabytes=1), []

    @memory.keeps
    def picture(name, side=250):  # a quarter of it
        painted.append(name)
        return pygame.Surface((side, side))

    for name in "abcadab":
        picture(name)
    assert painted == list("abcdb")
    assert picture("huge", 600) is picture("huge", 600) and not memory.has(picture, "a")


def test_figures_are_read_from_disk_as_they_were_painted(window, monkeypatch):
    warriors = [(Look(), "blue", 1), (Look(), "amber", -1)]

    def pixels():
        holds_pictures.forget()
        figures.muster(warriors, 0.5)
        sprites = [figures.figure(look, side, 0.5, facing) for look, side, facing in warriors]
        return [(pygame.image.tobytes(image, "RGBA"), anchor) for image, anchor in sprites]

    painted = pixels()
    monkeypatch.delattr(figures, "assemble")
    assert pixels() == painted and painted[0] != painted[1]


def test_a_board_is_read_from_disk_as_it_was_painted(window, monkeypatch):
    def pixels(board):
        scenery = Scenery(board, 0.4, named=True)
        scenery.finish(on_disk=True)
        layers = scenery.ground(scenery.whole, scenery) + scenery.props(scenery.whole)
        return [(depth, pygame.image.tobytes(image, "RGBA"), x, y) for depth, image, x, y in layers]

    board = jumble(1)
    painted = pixels(board)
    assert pixels(jumble(2)) != painted
    monkeypatch.delattr(Faces, "paint")
    assert pixels(board) == painted


@pytest.mark.parametrize("seed", range(6))
def test_a_board_that_has_changed_in_one_hex_is_painted_only_round_it(window, seed):
    board = Board(14, [*jumble(seed).tiles, *jumble(seed + 6).tiles])
    spot = 20 + 9 * seed
    changed = board.with_tiles({spot: Tile(("road", "wall", "deep_water")[seed % 3], seed % 2)})
    old, mended, afresh = (Scenery(each, 0.7, named=False) for each in (board, changed, changed))
    old.finish(on_disk=False)
    mended.take_from(old)

    def layers(scenery):
        scenery.finish(on_disk=False)
        return [*scenery.ground(scenery.whole, scenery), *scenery.props(scenery.whole)]

    def pixels(scenery):
        return [(pygame.image.tobytes(image, "RGBA"), *rest) for _depth, image, *rest in layers(scenery)]

    assert pixels(mended) == pixels(afresh) != pixels(old)
    assert len({*layers(mended)} & {*layers(old)}) > len(layers(old)) / 2


def test_threats_that_were_half_worked_out_are_let_go_with_their_decision(window, request):
    fight(window, "A . Z Y")
    request.getfixturevalue("slow_machine")
    scene = window.scene
    gc.disable()  # in a battle, old objects are never looked through
    request.addfinalizer(gc.enable)
    scene.flow.settle()
    scene.perils.work()
    old = ref(scene.perils)
    scene.flow.settle()
    assert old() is None


def test_a_camera_that_outruns_a_zoom_shows_the_table_round_it(window):
    (red := pygame.Surface((50, 50))).fill("red")
    whole, surface = pygame.Rect(0, 0, 400, 300), pygame.Surface((400, 300))
    still, layers = Still(red.get_rect(), whole), [(GROUND, red, 0, 0)]
    for left, is_seen in (100, True), (900, False):
        surface.fill("magenta")
        Painter().paint(surface, still.stretched(layers, whole, (left, 100), pygame.Vector2(2)))
        assert (surface.get_at((199, 199)) == pygame.Color("red")) == is_seen
        assert surface.get_at((201, 199)) == table(whole.size).get_at((201, 199))


def test_a_label_makes_way_for_a_gauge_that_comes_later_than_the_panels(window):
    fight(window, ". . . . .\n . A . Z .\n. . . . .")
    scene, view = window.scene, window.scene.stage.view
    (before,) = scene._labels.places
    view._cast.crowd = [*view.crowd, before.move(-view.origin[0], -view.origin[1])]
    window.frame(seconds=0)
    assert not scene._labels.places[0].colliderect(before)

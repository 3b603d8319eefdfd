"""The poses, flourishes and sounds that definitions name."""

import tomllib
from importlib.resources import files
from typing import get_args

import pytest

from game.art import motes
from game.art.drawings import names
from game.art.emblems import ability_icon, condition_icon
from game.art.figures import TRACES
from game.battle.commands import AnswerWith, ChooseGrade, Move, SetRoller, Use
from game.content.abilities import Ability, Condition
from game.content.looks import FlourishName, SoundName
from game.content.model import ContentError
from game.ui.battle.named_flourishes import RECIPES
from tests.arena import Strike, shipped_only, warrior, written
from tests.ui.test_battle import fight
from tests.ui.test_own_rules import order

ABILITIES = """
[cold_cut]
base = "strike"
pose = "low"
flourish = "frost"

[point_out]
target = "foe"
range = 4
do = [{ give = "floored" }]

[bristle]
when = "answer"
defence_bonus = 1
pose = "cower"
flourish = "leaves"
sound = "snap"

[pounce]
base = "strike"
range = 3
do = [{ teleport = true }]

[pardon]
target = "foe"
do = [{ end = "floored" }]
"""
CONDITIONS = """
[floored]
rounds = 2
pose = "sprawl"
flourish = "chains"
abilities = [{ when = "always", bonus = -1 }]
"""
OWN = written(abilities=ABILITIES, conditions=CONDITIONS)


def watch(window, monkeypatch, who, *commands):
    """The sounds, that warrior's poses, and the motifs of all motes."""
    scene, heard, poses, motifs, mote = window.scene, set(), set(), set(), motes.mote
    with monkeypatch.context() as patch:
        patch.setattr(window.app.sound, "play", heard.add)
        patch.setattr(motes, "mote", lambda motif, *rest: motifs.add(motif) or mote(motif, *rest))
        for command in commands:
            scene.flow.command(command)
            while scene.director.busy:
                scene.director.advance(0.05)
                scene.stage.age(0.05)
                scene.stage.flourish_pictures()
                poses.add(scene.stage.pieces[who].shown_pose)
            scene.flow.settle()
    return heard, poses, motifs


@pytest.mark.parametrize(("grade", "lands"), [("full", True), ("failure", False)])
def test_a_blow_has_its_pose_always_and_its_flourish_if_it_lands(window, monkeypatch, grade, lands):
    fight(window, "A Z", A=OWN.warrior("cold_cut"), oppose_cost=0)
    order(window, SetRoller("blue", "referee"))
    heard, poses, motifs = watch(window, monkeypatch, 0, Use("cold_cut", 1), ChooseGrade(grade))
    assert "low" in poses and "swing" in heard
    assert ("frost" in heard, motifs) == (lands, {"frost"} if lands else set())


def test_one_who_leaps_in_to_strike_throws_nothing(window, monkeypatch):
    fight(window, "A . . Z", A=OWN.warrior("pounce"), oppose_cost=0)
    order(window, SetRoller("blue", "referee"))
    heard, _, _ = watch(window, monkeypatch, 0, Use("pounce", 1), ChooseGrade("full"))
    assert "steel" in heard and "arrow" not in heard


def test_an_answer_has_its_pose_and_its_sound_in_place_of_its_flourishs(window, monkeypatch):
    fight(window, "A Z", A=warrior(), Z=OWN.warrior("bristle"))
    order(window, SetRoller("blue", "referee"), Strike(1))
    heard, poses, motifs = watch(window, monkeypatch, 1, AnswerWith("bristle", 1))
    assert (heard - {"ask"}, motifs) == ({"snap"}, {"leaf"}) and "cower" in poses


def test_a_condition_shows_on_the_figure_until_it_ends(window, monkeypatch):
    fight(window, "A Z", A=OWN.warrior("point_out", "pardon"))
    heard, poses, motifs = watch(window, monkeypatch, 0, Use("point_out", 1))
    assert (heard, poses - {"rest"}, motifs) == ({"chain"}, {"point"}, {"link"})
    piece = window.scene.stage.pieces[1]
    assert (piece.shown_pose, piece.traces) == ("sprawl", ["chains"])
    stage = window.scene.stage
    chain = piece.trace("chains", stage.view.size).image
    assert any(image is chain for _, image, *_ in stage.view.layers(stage.pieces, window.scene.marks, 0))
    order(window, Use("pardon", 1))
    piece = window.scene.stage.pieces[1]
    assert (piece.shown_pose, piece.traces) == ("rest", [])


def test_whatever_can_be_named_has_been_made():
    recorded = {
        each.name.removesuffix(".ogg").rstrip("_1234") for each in (files("game.assets") / "sounds").iterdir()
    }
    assert {*get_args(SoundName), *(each.sound for each in RECIPES.values())} <= recorded
    assert RECIPES.keys() == set(get_args(FlourishName)) >= TRACES.keys() == set(names("figures/trace"))
    assert all(motes.mote(each.motif, each.colour, 24).image.get_bounding_rect() for each in RECIPES.values())


def test_an_unknown_flourish_is_refused_with_its_file_and_key():
    with pytest.raises(ContentError, match=r"own.toml.*flourish.*frost"):
        written(abilities='[mine]\nbase = "strike"\nflourish = "frots"').get(Ability, "mine")


def shipped(kind, path):
    return [
        shipped_only().get(kind, each)
        for each in tomllib.loads((files("game.data") / path).read_text("utf-8"))
    ]


def test_each_affliction_has_an_icon_a_flourish_and_a_sound_of_its_own():
    conditions = shipped(Condition, "conditions/afflictions.toml")
    assert [condition_icon(each) for each in conditions] == [each.id for each in conditions]
    assert len({each.sound or RECIPES[each.flourish].sound for each in conditions}) == len(conditions)
    assert len({each.flourish for each in conditions}) == len(conditions)


def test_each_signature_is_told_from_the_others_by_its_icon_and_by_how_it_is_acted_out():
    signatures = shipped(Ability, "abilities/signatures.toml")
    assert len(set(map(ability_icon, signatures))) == len(signatures)
    # One that only gives a condition may leave its looks to that.
    looks = [
        (each.pose, each.flourish, each.sound, *(effect.give for _, effect in each.effects() if effect.give))
        for each in signatures
        if each.when != "always"
    ]
    assert len(set(looks)) == len(looks) and all(map(any, looks))


def test_home_made_terrain_that_is_painted_as_water_splashes(window, monkeypatch):
    own = written(terrain='[lagoon]\nsymbol = "l"\ncost = 2\ndeep = true')
    fight(window, "A l . Z", own=own)
    heard, _, _ = watch(window, monkeypatch, 0, Move(1))
    assert "splash" in heard and "step" not in heard

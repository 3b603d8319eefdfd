import pytest

from game.art.drawings import names
from game.art.emblems import ability_icon, condition_icon
from game.content.abilities import Ability, Condition
from game.content.model import ContentError
from tests.arena import shipped_only, written
from tests.battle import inventions


def test_the_shipped_actions_and_conditions_have_the_icons_that_were_drawn_for_them():
    library = shipped_only()
    actions = ["strike", "shove", "taunt", "shoot", "parry", "rally", "aid", "breathe", "press_on"]
    assert [ability_icon(library.get(Ability, each)) for each in actions] == actions
    conditions = ["parry", "reeling", "press_on"]
    assert [condition_icon(library.get(Condition, each)) for each in conditions] == conditions


@pytest.mark.parametrize(
    ("keys", "icon"),
    [
        ('base = "strike"\nactions = 2', "smash"),
        ('base = "strike"\nicon = " Fire "', "fire"),
        ('target = "hex"\ndo = [{ teleport = true }]', "leap"),
        ('target = "foe"\narea = "arc"\nhit = 3', "sweep"),
        ('target = "hex"\nrange = 3\ndo = [{ terrain = "fire" }]', "fire"),
        ('when = "always"\ntarget = "ally"\nbonus = 1', "aura"),
    ],
)
def test_an_ability_has_the_icon_that_it_names_or_one_that_suits_it(keys, icon):
    assert ability_icon(written(abilities=f"[mine]\n{keys}").get(Ability, "mine")) == icon


def test_the_drawing_of_its_id_comes_after_the_one_that_it_names():
    own = written(abilities='[book]\nbase = "strike"\n[dice]\nbase = "strike"\nicon = "fire"')
    assert [ability_icon(own.get(Ability, each)) for each in ("book", "dice")] == ["book", "fire"]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_can_be_written_has_an_icon_that_is_drawn(seed):
    own = inventions.folder(seed)
    assert {*map(ability_icon, own.own(Ability)), *map(condition_icon, own.own(Condition))} <= set(
        names("icons")
    )


@pytest.mark.parametrize(
    ("folder", "kind", "keys"),
    [("abilities", Ability, 'base = "strike"'), ("conditions", Condition, "rounds = 1")],
)
def test_an_unknown_icon_is_refused_with_the_nearest_name(folder, kind, keys):
    own = written(**{folder: f'[mine]\nicon = "swep"\n{keys}'})
    with pytest.raises(ContentError, match=r"own.toml.*icon: there is no icon 'swep'. Did you mean 'sweep'"):
        own.get(kind, "mine")

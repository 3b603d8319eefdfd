"""What the pages say, against figures worked out by hand."""

from itertools import product
from math import dist

import pytest
from msgspec import structs

from game.battle.setup import Setup
from game.cli.app import run
from game.content.abilities import Ability, Terrain
from game.content.effects import Effect
from game.content.library import Library
from game.content.scenarios import Placement, Scenario
from game.content.warriors import Attributes, Skills, Summons, Tradition, Warrior, Weapon
from game.handouts import odds
from game.handouts.board import plan
from game.handouts.cards import cards
from game.handouts.paper import BASE_WIDTH, FOOT, MARGIN, PAPERS
from game.handouts.pictures import Album
from game.handouts.printing import contents, pdf
from tests import own_game
from tests.home_made import furnish

PLAIN = Warrior(name="Plain", weapon=Weapon(name="Club", damage=4))


def battle(warrior=PLAIN, rules="exchange", settings=(), columns=3, rows=1, name=""):
    scenario = Scenario(
        name=name,
        text=name,
        rounds=5,
        map=("." * columns + "\n") * rows,
        terrain=(Terrain(id="grass", symbol="."),),
        blue=(Placement(warrior, "A1", name),),
        amber=(Placement(PLAIN, "B1"),),
    )
    return Setup(scenario, Library().rules(rules, settings))


def test_the_odds_of_2d10_at_edge_0():
    (table,) = odds.tables(Library().rules())
    assert next(row.shown for row in table.rows if row.edge == "0") == [
        "1.1%",
        "8.0%",
        "32.4%",
        "53.1%",
        "5.4%",
    ]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("ratio", {"−8": "6", "0": "50", "+4": "80"}), ("curve", {"+1": "533", "+5": "722", "−30": "039"})],
)
def test_percentile_dice_have_their_numbers(rules, expected):
    assert expected.items() <= dict(odds.numbers_to_roll(Library().rules(rules))).items()


def test_dice_that_are_added_have_none():
    assert odds.numbers_to_roll(Library().rules()) == []


def test_four_speed_halves_the_wait():
    waits = dict(odds.waits(battle(structs.replace(PLAIN, attributes=Attributes(spd=4)), "ratio")))
    assert waits == {"0": list(range(19, 30)), "+4": [10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15]}


def test_a_card_follows_house_rules(tmp_path):
    warrior = structs.replace(PLAIN, attributes=Attributes(str=1, dex=2), skills=Skills(melee=3), shield=True)
    card = cards(battle(warrior, settings=["health=30", "low_share=0.5", "shield_bonus=2"]), Album(tmp_path))[
        0
    ]
    strike, health = card.ratings[0], card.tracks[0]
    assert (strike.attack, strike.defence, strike.hit) == ("5", "5 +2", "5")
    assert (health.most, health.low) == (30, 15)


def test_only_creatures_within_the_casters_reach_have_cards(tmp_path):
    summons = tuple(
        Summons(level, structs.replace(PLAIN, name=name)) for level, name in ((2, "Rat"), (6, "Drake"))
    )
    school = Tradition(attribute="int", favoured="heal", weak="ward", summons=summons)
    caster = structs.replace(PLAIN, name="Mage", tradition=school, skills=Skills(magic=5))
    found = cards(battle(caster), Album(tmp_path))
    assert [(card.name, card.phantoms) for card in found] == [("Mage", 2), ("Mage’s rat", 0), ("Plain", 0)]
    rat = found[1].tracks[0]
    assert (rat.note, rat.below_zero) == ("Wounded at 5 · Vanished at 0", False)


def test_a_warrior_who_arrives_later_is_not_called_summoned(tmp_path):
    library = Library()
    found = cards(Setup(library.get(Scenario, "barrow"), library.rules("exchange")), Album(tmp_path))
    assert [(card.kind, card.start) for card in found if card.name == "Shins"] == [("Skeleton", "")]


@pytest.mark.parametrize(("paper", "shape"), list(product(PAPERS, [(2, 1), (13, 9), (40, 7)])))
def test_the_board_fits_its_sheets_and_a_base_fits_a_hex(tmp_path, paper, shape):
    setup, size = battle(columns=shape[0], rows=shape[1]), PAPERS[paper]
    board = plan(setup.scenario, setup.rules, size, Album(tmp_path))
    wide, high = (size.height, size.width) if board.landscape else (size.width, size.height)
    assert board.width / board.across + board.flap <= wide - 2 * MARGIN
    assert board.height / board.down + board.flap <= high - MARGIN - FOOT
    assert {spot for tile in board.tiles for spot in tile.hexes} == set(range(shape[0] * shape[1]))
    first, *others = ((cell.x, cell.y) for cell in board.cells)
    assert BASE_WIDTH < min(dist(first, other) for other in others) == pytest.approx(30)


@pytest.mark.parametrize("rules", ["exchange", "table", "raises", "ratio", "curve", "advantage"])
def test_every_ruleset_prints_and_markup_is_not_run(rules):
    assert pdf(battle(rules=rules, name='#panic("run") *Ωж $é ] <x> @y'), "letter").startswith(b"%PDF")


def test_the_pages_tell_what_the_users_files_replace():
    plain = pdf(battle(), "a4")
    assert plain == pdf(battle(), "a4") != pdf(battle(), "a4", replacements=["Your file replaces it."])


def test_the_command_writes_a_pdf_and_a_mistake_leaves_it_alone(tmp_path, capsys):
    out = tmp_path / "new" / "kit.PDF"
    assert run(["handouts", "sparring", "--out", str(out), "--paper", "Letter"]) == 0
    written = out.read_bytes()
    assert written.startswith(b"%PDF")
    for mistake in (["--paper", "a5"], ["--set", "actions=99"], ["--rules", "none"]):
        assert run(["handouts", "sparring", "--out", str(out), *mistake]) == 1
    assert out.read_bytes() == written
    assert run(["handouts", "--out", str(tmp_path / "mine.toml")]) == 1
    assert "must end in .pdf" in capsys.readouterr().err


def test_home_made_abilities_are_on_the_cards_and_in_the_rules(home, tmp_path):
    furnish(home)
    arena = Library().get(Scenario, "arena")
    pages = contents(Setup(arena, arena.rules), "a4", (), Album(tmp_path))
    gladiator = pages["cards"][0]
    ratings = {each.name: (each.attack, each.defence, each.hit) for each in gladiator.ratings}
    assert (ratings["Haymaker"], ratings["Trip"]) == (("5 −3", "", "18"), ("5", "2", ""))
    notes = dict(gladiator.notes)
    assert notes.keys() == {"Haymaker", "Pounce", "Low Cut", "Gladiator", "Trident"}
    assert "Bleeding" in notes["Trident"]
    told = {term.name for _, terms in pages["rules"]["chapters"] for term in terms}
    assert {"Haymaker", "Pounce", "Trip", "Bleeding", "Sprawling"} <= told


def test_a_warrior_who_summons_without_magic_has_its_creatures_card_and_its_phantoms(tmp_path):
    call = Ability(
        id="call", target="hex", do=(Effect(summon="creature"), Effect(summon="phantom", amount="2"))
    )
    caller = structs.replace(PLAIN, abilities=(call,), summons=(Summons(1, PLAIN), Summons(2, PLAIN)))
    found = cards(battle(caller), Album(tmp_path))
    assert [(each.mark, each.phantoms) for each in found] == [("1", 2), ("1a", 0), ("2", 0)]


def test_a_designers_game_is_printed_in_its_own_words_and_looks(home, tmp_path):
    own_game.furnish(home)
    glacier = Library().get(Scenario, "glacier")
    setup = Setup(glacier, glacier.rules)
    pages = contents(setup, "a4", (), Album(tmp_path))
    told = {name: text for _, terms in pages["rules"]["chapters"] for name, text in terms}
    yeti, grounds = pages["cards"][0], pages["board"].grounds
    assert (pages["rules"]["text"], yeti.stats) == ("Keep it low.", [("Fortune", "3")])
    assert "Made for trees." in dict(yeti.notes)["Saw"] and "ignores 2 armour" in dict(yeti.notes)["Keen"]
    assert "It looks like a puddle." in told["Black Ice"]
    assert {"Jinx", "Gashed", "Charmed", "Fortune"} <= told.keys() and "Casting" not in told
    assert [each["name"] for each in pages["counters"]] == ["Gashed", "Parrying"]
    ice, lava = grounds["black_ice"], grounds["lava"]
    assert ice.colour != lava.colour and ice.hatching != lava.hatching and grounds["flags"].floor
    criticals = {table.title: table.rows[12].shown[-1] for table in pages["odds"]["tables"]}
    assert criticals == {"Fortune 1": "0.5%", "Fortune 3": "4.6%"}  # 1 and 10 in 216
    assert pdf(setup, "a4").startswith(b"%PDF")

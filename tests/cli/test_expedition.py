"""The command that writes a generated expedition."""

from game.content.campaigns import Campaign, Region
from game.content.expeditions import Expedition
from game.content.library import Library
from game.expedition.generator.making import generate


def test_the_file_that_is_written_is_that_expedition_and_passes_check(counterblow, tmp_path):
    file, library = tmp_path / "long_road_2.toml", Library()
    assert counterblow("expedition --seed 2 --out", file).status == 0
    assert library.find(Expedition, str(file)) == generate(library, library.get(Campaign, "long_road"), 2)
    assert counterblow("check", file)[::2] == (0, "")


def test_a_file_of_the_users_own_is_not_written_over(counterblow, tmp_path):
    (file := tmp_path / "mine.toml").write_text('name = "Mine"')
    assert "already there" in counterblow("expedition --out", file).err
    assert file.read_text() == 'name = "Mine"'


def test_check_tries_a_region_and_names_what_stops_its_roads(counterblow, home, tmp_path):
    library = Library()
    (file := tmp_path / "mine.toml").write_bytes(library.file(library.get(Region, "levels")).read_bytes())
    assert counterblow("check", file).status == 0
    (home / "terrain").mkdir(parents=True)
    (home / "terrain" / "mine.toml").write_text('[rubble]\nsymbol = ":"\ncost = 0')
    assert "makes no road" in counterblow("check", file).err


def test_check_warns_of_an_event_for_a_region_that_there_is_not(counterblow, tmp_path):
    (file := tmp_path / "events.toml").write_text(
        '[fog]\nregions = ["levles"]\nchoices = [{ label = "A" }, { label = "B" }]'
    )
    assert "no region 'levles'. Did you mean 'levels'?" in counterblow("check", file).err

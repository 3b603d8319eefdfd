"""Mustering a quick skirmish."""

from game.ui.battle.scene import BattleScene


def test_the_limit_rises_to_let_in_the_largest_warband(window, home):
    (home / "warbands").mkdir(parents=True)
    (home / "warbands" / "horde.toml").write_text(f"warriors = {['knight'] * 50}")
    window.click("Quick skirmish")
    window.click(window.scene.bands["blue"].name)
    assert "+44" in window.text()
    window.click("Horde")
    assert window.scene.limit >= window.scene.bands["blue"].cost > 1000
    window.click("To battle")
    assert isinstance(window.scene, BattleScene)

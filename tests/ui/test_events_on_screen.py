"""A scenario with events and a deployment, from the list to the battle."""

from tests.battle.test_scenario_events import FLOOD, HELP, PAWN, YARD


def test_a_person_deploys_and_is_told_what_is_coming(home, window):
    text = f'name = "A yard"\ndeploy = 1\n{YARD}[[events]]\n{FLOOD}\n[[events]]\n{HELP}\n'
    for folder, name, content in (("scenarios", "yard", text), ("warriors", "pawn", PAWN)):
        (home / folder).mkdir(parents=True, exist_ok=True)
        (home / folder / f"{name}.toml").write_text(content, encoding="utf-8")
    window.click("Scenarios")
    window.click("A yard")
    assert "Flood" in window.text() and "Help" in window.text()
    window.click("To battle")
    view = window.scene.tableau.view
    for name in ("C2", "C1"):
        window.click(view.spot(view.board.named(name)))
    window.click("To battle")
    window.settle()
    battle = window.scene.conductor.battle
    assert battle.board.name(battle.fighters[0].position.hex) == "C1"
    assert "Next round: Flood." in window.scene.conductor.log.as_text()
    window.move(window.scene.stage.view.spot(battle.board.named("C3")))
    assert "Flood: As round 2 starts." in window.text()
    window.press("y")
    assert "STILL TO COME" in window.text()

"""A command that goes over several things says which of them is at fault."""

import pytest

ODDS = "odds --attack 3 --defence 2"
CLASH = "under Advantage: spending = advantages needs dice = d20_advantage"
NEEDS_DICE = "--set rulesets.exchange.dice=d20_advantage --set spending=advantages"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (f"{ODDS} --set dice=d20 --all", f"--set: {CLASH}"),
        ("rulesets ford --set dice=d20", f"--set: {CLASH}"),
        ("compare ford --against advantage --set dice=d20", f"--set: {CLASH}"),
        (f"{ODDS} --set actions=9 --all", "--set: actions: it must be"),
        (f"{ODDS} --action strke --all", "under Exchange: there is no action"),
        (
            f"compare ford {NEEDS_DICE} --against rulesets.exchange.dice=d20",
            "--against: under Exchange: spending",
        ),
        ("sweep ford gear.sword.range=0,3", "sweep gear.sword.range=3: "),
        ("simulate ford,sparring --measure warrior_1_dealt", "it needs one scenario"),
    ],
)
def test_the_message_has_the_place(counterblow, line, told):
    found = counterblow(line)
    assert found.status and told in found.err


def test_a_matrix_names_a_broken_terrain_that_its_boards_need(counterblow, home):
    (home / "terrain").mkdir(parents=True)
    (home / "terrain/mine.toml").write_text("[woods]\ncots = 1")
    found = counterblow("matrix --battles 1 --jobs 1")
    assert found.status and "mine.toml: [woods]" in found.err

"""What the editors call each key and each choice, for someone who has never seen a file."""

from typing import Any, NamedTuple

from game.content.abilities import Ability, Condition, Terrain
from game.content.effects import Effect
from game.content.model import POOLS, Model
from game.content.rules import Rules
from game.content.warriors import Weapon
from game.language import N_, _
from game.narration.words import Term, mode_name, pool_name


class Label(NamedTuple):
    name: str
    hint: str = ""
    #: What is shown where it has no value.
    blank: str = N_("None")


_LOOKS = {
    "icon": Label(N_("Icon"), N_("On its button, and wherever it is named."), N_("One that suits it")),
    "pose": Label(N_("Pose"), N_("How the warrior stands."), N_("One that suits it")),
    "flourish": Label(N_("Flourish"), N_("What is seen where it lands."), N_("One that suits it")),
    "sound": Label(N_("Sound"), N_("What is heard."), N_("One that suits it")),
}
_IF = Label(N_("Only if"), N_("Something that must be true at the time."), N_("Always"))
_ABILITIES = {"abilities": Label(N_("Abilities"))}

KEYS: dict[type[Model], dict[str, Label]] = {
    Ability: {
        "name": Label(N_("Its own name"), N_("An action needs one, for its button."), N_("None")),
        "when": Label(N_("What it is"), N_("An action, an answer, a modifier or a trigger.")),
        "base": Label(
            N_("A form of"), N_("Starts again from another, and counts as that one."), N_("Nothing")
        ),
        "applies_to": Label(N_("It concerns"), N_("The actions that it bears on."), N_("Every action")),
        "holds": _IF,
        "target": Label(N_("Aimed at"), N_("Whom it can be used on.")),
        "range": Label(N_("Range"), N_("In hexes, and in sight."), "1"),
        "area": Label(N_("Area"), N_("It befalls everyone there."), N_("No area")),
        "size": Label(N_("Size of the area"), N_("Its radius, its length or its spread."), "1"),
        "catches": Label(N_("It catches"), N_("Whom the area befalls.")),
        "missile": Label(N_("A missile"), N_("It counts as a shot, and carries over cliffs.")),
        "directed": Label(N_("Directed"), N_("The player chooses the way of its line or push.")),
        "announced": Label(N_("Announced"), N_("It is marked now, and lands next turn.")),
        "mode": Label(N_("A spell"), N_("Only a caster whose Tradition allows it has it."), N_("No")),
        "levels": Label(N_("Levels"), N_("The player chooses a level, up to this.")),
        "lowest_level": Label(N_("Lowest level"), N_("And down to this."), "1"),
        "ready": Label(N_("Its own button"), N_("The level at which that button starts.")),
        "roll": Label(N_("How it is decided"), N_("With or without dice, and against whom.")),
        "attack": Label(N_("It rolls with"), N_("The owner’s rating.")),
        "defence": Label(N_("Defended with"), N_("From the defender’s own stats."), N_("As usual")),
        "mental": Label(N_("Mental"), N_("It is a check of mind, which armour does not stop.")),
        "bonus": Label(N_("Bonus to the roll"), N_("Below 0, it is a penalty."), "0"),
        "defence_bonus": Label(N_("Bonus to defence"), N_("Below 0, it is a penalty."), "0"),
        "advantage": Label(N_("Advantages"), N_("Where the dice have them."), "0"),
        "defence_advantage": Label(N_("Attackers’ Disadvantages"), N_("Where the dice have them."), "0"),
        "backfire": Label(
            N_("Backfire"), N_("The defender’s hit, if the attack goes wrong."), N_("As usual")
        ),
        "parries": Label(N_("Parries"), N_("At 1, it meets an attack with a check."), "0"),
        "used_up": Label(N_("Used up"), N_("At 1, the first check ends the condition."), "0"),
        "hit": Label(N_("A hit is worth"), N_("Scaled by the grade. Armour counts."), N_("No hit")),
        "pool": Label(N_("The hit takes"), N_("The pool that it comes from.")),
        "extra": Label(N_("Extra"), N_("Added to the hit, after armour."), "0"),
        "pierce": Label(N_("Pierces"), N_("The armour that its hits ignore."), "0"),
        "armour": Label(N_("Armour"), N_("Added to its armour."), "0"),
        "pace": Label(N_("Pace"), N_("Added to how far a Move goes."), "0"),
        "ignores": Label(N_("It ignores"), N_("What does not trouble it."), N_("Nothing")),
        "bars": Label(N_("It cannot"), N_("The actions that it is denied."), N_("Nothing")),
        "effects": Label(N_("Effects")),
        "actions": Label(N_("Actions"), N_("At 0, it needs a limit below."), "1"),
        "stamina": Label(N_("Stamina"), N_("Paid each time."), "0"),
        "resolve": Label(N_("Resolve"), N_("Paid each time."), "0"),
        "uses": Label(N_("Uses in a battle"), N_("After which it is spent."), N_("No limit")),
        "once_a_turn": Label(N_("Once a turn"), N_("Not again until the owner’s turn has ended.")),
        **_LOOKS,
        "told": Label(N_("Its line in the log"), N_("Write {who} and {whom} for the names."), N_("As usual")),
    },
    Effect: {
        "home": Label(N_("When"), N_("The result that brings it about.")),
        "verb": Label(N_("What happens")),
        **dict.fromkeys(("lose", "gain", "stabilise"), Label(N_("Pool"))),
        **dict.fromkeys(("give", "end"), Label(N_("Condition"))),
        "use": Label(N_("Action")),
        "terrain": Label(N_("Terrain")),
        "summon": Label(N_("Whom it calls")),
        **dict.fromkeys(("push", "pull"), Label(N_("Hexes"))),
        "step": Label(N_("Hexes"), N_("Below 0, it steps away.")),
        "actions": Label(N_("Actions"), N_("Below 0, they are taken away.")),
        "amount": Label(N_("How much"), N_("A number, or a formula."), "1"),
        "die": Label(N_("Or roll the amount"), N_("On a die with so many sides."), N_("No")),
        "rounds": Label(N_("Rounds"), N_("How long it lasts, after this one."), N_("As usual")),
        "to": Label(N_("It befalls")),
        "holds": _IF,
    },
    Condition: {
        "rounds": Label(N_("It lasts"), N_("So many rounds after this one."), N_("Until its next turn")),
        "absorbs": Label(N_("It absorbs"), N_("Losses wear its amount down instead."), N_("Nothing")),
        **_ABILITIES,
        **_LOOKS,
    },
    Weapon: {
        "damage": Label(N_("Damage"), N_("A number, or dice such as 1d8 or 2d6 + 1.")),
        "range": Label(N_("Range"), N_("With one, it is a missile weapon."), N_("Hand to hand")),
        "reach": Label(N_("Reach"), N_("How many hexes off it can strike.")),
        "shot": Label(N_("It looses"), N_("What is seen to fly.")),
        "bonus": Label(N_("Bonus to hit"), N_("Below 0, it is a penalty."), "0"),
        **_ABILITIES,
    },
    Terrain: {
        "cost": Label(N_("Pace to enter"), N_("At 0, nobody can."), N_("Impassable")),
        "deep": Label(N_("Deep"), N_("It is water, and not a wall.")),
        "cover": Label(N_("Cover"), N_("It helps whoever is shot at there.")),
        "burn": Label(N_("It burns"), N_("Health lost on entering, and on ending a turn."), N_("No")),
        "blocks_sight": Label(N_("Blocks sight"), N_("No shot or spell crosses it.")),
        "colour": Label(N_("Colour"), N_("Choose one below, or type its code."), N_("Such as #9ccbff")),
        "picture": Label(N_("Picture"), N_("It covers the hex, or stands on it."), N_("No picture")),
        **_ABILITIES,
    },
}
#: In a word or two, of any kind of content.
NAMES = {
    "actions": N_("Actions"), "armour": N_("Armour"), "blocks_sight": N_("Blocks sight"), "bonus": N_("Bonus"),
    "burn": N_("Burn"), "cost": N_("Cost"), "cover": N_("Cover"), "damage": N_("Damage"), "deep": N_("Deep"),
    "defence_bonus": N_("Bonus to defence"), "fear": N_("Fear"), "health": N_("Health"),
    "hero_points": N_("Hero Points"), "hit": N_("Hit"), "immovable": N_("Immovable"), "mindless": N_("Mindless"),
    "pace": N_("Pace"), "pierce": N_("Pierce"), "range": N_("Range"), "reach": N_("Reach"), "resolve": N_("Resolve"),
    "rounds": N_("Rounds"), "shield": N_("Shield"), "size": N_("Size"), "stamina": N_("Stamina"), "uses": N_("Uses"),
    "weapon": N_("Weapon"), "missile": N_("Missile weapon"), "round": N_("Round"), "level": N_("Level"),
    "points": N_("Points to win"), "from_round": N_("First round that scores"), "count": N_("How many"),
    "name": N_("Name"), "text": N_("Description"), "hint": N_("Hint"), "attributes": N_("Attributes"), "skills": N_("Skills"),
    "stats": N_("Stats"), "traits": N_("Traits"), "tradition": N_("Tradition"), "look": N_("Figure"),
    "warriors": N_("Warriors"), "warrior": N_("Warrior"), "at": N_("Hex"), "hexes": N_("Hexes"), "blue": N_("Blue"),
    "amber": N_("Amber"), "map": N_("Terrain"), "heights": N_("Height"), "objectives": N_("Aims"), "side": N_("Won by"),
    "events": N_("Events"), "who": N_("Who"), "on": N_("The lever"), "do": N_("Effects"), "rules": N_("Rules"),
    "deploy": N_("Deployment"), "favours": N_("It is meant to favour"),
}  # fmt: skip
#: Of a figure.
SLOT_NAMES = {
    "head": N_("Head"),
    "body": N_("Body"),
    "arm": N_("Arms"),
    "hand": N_("Hands"),
    "main": N_("Main hand"),
    "off": N_("Off hand"),
    "cloak": N_("On the back"),
    "rig": N_("Build"),
}
#: A key that means something else at one moment.
_AT = {
    ("always", "target"): Label(N_("It works on"), N_("For anyone but its owner, it is an aura.")),
    ("always", "hit"): Label(N_("Its hits become"), N_("Such as hit + 2, or hit / 2."), N_("As usual")),
    ("answer", "target"): Label(N_("It defends"), N_("For an ally, the owner takes its place.")),
    ("answer", "actions"): Label(N_("More actions"), N_("Beyond what opposing takes."), "0"),
}

_IGNORED = {
    "wounded": N_("Being Wounded"), "exhausted": N_("Being Exhausted"), "faltering": N_("Faltering"),
    "weary": N_("Being Weary"), "pushes": N_("Pushes"), "engagement": N_("Being engaged"),
    "resolve": N_("Resolve: it is mindless"),
}  # fmt: skip
_POSES = {
    "aim": N_("Aiming"), "cheer": N_("Cheering"), "cower": N_("Cowering"), "guard": N_("On guard"),
    "heave": N_("Heaving"), "impact": N_("Striking"), "low": N_("Crouching"), "point": N_("Pointing"),
    "shove": N_("Shoving"), "sprawl": N_("Sprawling"), "taunt": N_("Taunting"),
}  # fmt: skip
_FLOURISHES = {
    "bite": N_("A bite"), "blood": N_("Blood"), "bones": N_("Bones"), "chains": N_("Chains"), "dust": N_("Dust"),
    "fire": N_("Fire"), "frost": N_("Frost"), "ghosts": N_("Ghosts"), "hex": N_("A curse"), "leaves": N_("Leaves"),
    "light": N_("Light"), "shards": N_("Shards"), "sights": N_("Sights"), "slash": N_("A slash"),
    "sparks": N_("Sparks"), "stakes": N_("Stakes"), "stars": N_("Stars"),
}  # fmt: skip
_SOUNDS = {
    "aid": N_("A chime"), "burn": N_("Flames"), "chain": N_("A chain"), "crack": N_("A crack"), "cut": N_("A cut"),
    "daze": N_("A ringing"), "frost": N_("Frost"), "grind": N_("A grinding"), "rally": N_("A horn"),
    "rattle": N_("A rattle"), "rustle": N_("A rustle"), "shield": N_("A shield"), "shove": N_("A thud"),
    "slam": N_("A slam"), "snap": N_("A snap"), "stake": N_("A stake"), "swing": N_("A swing"),
    "taunt": N_("A jeer"), "wail": N_("A wail"), "whistle": N_("A whistle"),
}  # fmt: skip

#: In the order that they are offered.
CHOICES: dict[str, dict[Any, Term | str]] = {
    "when": {
        "turn": Term(N_("An action"), N_("Its owner chooses it in its turn, from a button.")),
        "answer": Term(N_("An answer"), N_("A defender can choose it, in place of opposing.")),
        "always": Term(N_("A standing modifier"), N_("It changes rolls, hits, armour or Pace for as long as it is had.")),
        "hits": Term(N_("When it hits"), N_("A trigger: an attack by its owner succeeds.")),
        "is_hit": Term(N_("When it is hit"), N_("A trigger: an attack on its owner succeeds.")),
        "attacked": Term(N_("When it is attacked"), N_("A trigger: before the dice are rolled.")),
        "turn_start": Term(N_("As its turn starts"), N_("A trigger, in every turn of its owner’s.")),
        "turn_end": Term(N_("As its turn ends"), N_("A trigger, in every turn of its owner’s.")),
        "foe_arrives": Term(N_("When a foe stops near"), N_("A trigger: a foe ends a Move within range.")),
        "enters": Term(N_("On entering a hex"), N_("A trigger, for every step.")),
        "falls": Term(N_("When it falls"), N_("A trigger: its owner goes down.")),
    },
    "target": {
        "foe": N_("A foe"), "ally": N_("An ally"), "self": N_("Its owner"), "friend": N_("Its owner or an ally"),
        "anyone": N_("Anyone"), "hex": N_("A hex"),
    },
    "area": {
        "burst": Term(N_("A burst"), N_("All around its aim.")),
        "line": Term(N_("A line"), N_("All in a row from its aim.")),
        "arc": Term(N_("An arc"), N_("Its aim, and those on either side.")),
    },
    "catches": {"everyone": N_("Everyone"), "foes": N_("Foes"), "allies": N_("Allies")},
    "roll": {
        "exchange": Term(N_("An exchange"), N_("The defender answers it, and it can backfire, as a Strike can.")),
        "contest": Term(N_("A roll against a defence"), N_("The defender has no say, as with a shot.")),
        "check": Term(N_("A roll of its own"), N_("Against the usual difficulty, as with first aid.")),
        "sure": Term(N_("No roll"), N_("It always works.")),
    },
    "home": {
        "success": Term(N_("On any success"), N_("A Partial, a Full or a Critical.")),
        "partial": Term(N_("On a Partial"), N_("Not all dice have one.")),
        "full": Term(N_("On a Full"), N_("And on a Critical, unless that has effects of its own.")),
        "critical": Term(N_("On a Critical"), N_("In place of the effects of a Full.")),
        "failure": Term(N_("On a Failure"), N_("And on a Mishap, unless that has effects of its own.")),
        "mishap": Term(N_("On a Mishap"), N_("In place of the effects of a Failure.")),
        "do": Term(N_("Every time"), N_("Whatever any dice say.")),
    },
    "verb": {
        "give": Term(N_("Give a condition"), N_("Such as Prone or Bleeding, or a new one of your own.")),
        "lose": Term(N_("Take from a pool"), N_("Health, Stamina or Resolve. Armour does not count.")),
        "gain": Term(N_("Restore a pool"), N_("Health, Stamina or Resolve.")),
        "end": Term(N_("End a condition"), N_("If the warrior has it.")),
        "push": Term(N_("Push away"), N_("By so many hexes.")),
        "pull": Term(N_("Pull nearer"), N_("By so many hexes.")),
        "step": Term(N_("Step"), N_("The owner moves towards its aim, or away.")),
        "swap": Term(N_("Change places"), N_("The owner and the other warrior.")),
        "teleport": Term(N_("Appear there"), N_("The owner is at once where it aimed.")),
        "actions": Term(N_("Give or take actions"), N_("From this turn, or the warrior’s next.")),
        "use": Term(N_("Take a free action"), N_("Such as a Strike at whoever set this off.")),
        "terrain": Term(N_("Change the ground"), N_("The hex, or the area, becomes another terrain.")),
        "summon": Term(N_("Summon"), N_("Phantoms of the owner, or a creature of its Tradition.")),
        "stabilise": Term(N_("Make Stable"), N_("One who is down makes no more saves.")),
        "escape": Term(N_("Leave the battle"), N_("As by an exit.")),
    },
    "to": {"other": N_("The other warrior"), "self": N_("Its owner")},
    "summon": {"phantom": N_("Phantoms"), "creature": N_("A creature")},
    "shot": {"arrow": N_("An arrow"), "bolt": N_("A bolt"), "stone": N_("A stone"), "javelin": N_("A javelin")},
    "pool": {"tradition": N_("Its Tradition’s pool")},
    "sort": {
        "move": N_("Move"), "physical": N_("Anything physical"), "mental": N_("Anything mental"),
        "exchange": N_("Any exchange"), "missile": N_("Any missile"),
    },
    "ignores": dict(_IGNORED),
    "pose": dict(_POSES),
    "flourish": dict(_FLOURISHES),
    "sound": dict(_SOUNDS),
}  # fmt: skip


def label_of(part: Model, key: str) -> Label:
    found = _AT.get((getattr(part, "when", ""), key)) or KEYS[type(part)][key]
    return Label(*(words and _(words) for words in found))


def choice_of(key: str, value: Any, rules: Rules) -> Term:
    if value in CHOICES.get(key, ()):
        name, text = words if isinstance(words := CHOICES[key][value], Term) else (words, "")
        return Term(_(name), text and _(text))
    if value in POOLS:
        return Term(pool_name(value, rules), "")
    assert key == "mode", f"{key} = {value} has no words"
    return Term(mode_name(value), "")


def in_order(key: str, values: Any) -> list[Any]:
    order = [*POOLS * (key != "ignores"), *CHOICES.get(key, ())]
    return sorted(values, key=lambda each: order.index(each) if each in order else 0)

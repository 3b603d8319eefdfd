"""How a battle came out, in figures, and the ways to have another."""

from collections.abc import Callable
from functools import partial
from itertools import dropwhile

from pygame import Rect

from game.art.figures import Pose, figure
from game.art.palette import CREAM, GOLD
from game.battle.commands import ChooseGrade, RollOn, Ruling
from game.battle.components import YET_TO_COME
from game.battle.events import Ended, Rose
from game.battle.fighter import Fighter
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES, Side
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.swapping import swapped
from game.dice.sources import new_seed
from game.language import N_, _, ngettext
from game.narration import glossary
from game.narration.log import ending_text
from game.narration.story import Deeds, Fortunes, Story
from game.narration.words import Term, prose, side_name
from game.records import medals
from game.records.best_moments import best_moments
from game.saves import seating
from game.saves.match import Match
from game.ui.app import App
from game.ui.battle.conductor import Conductor
from game.ui.battle.log_book import LogBook
from game.ui.battle.pause import save_as
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.medals import medals_of
from game.ui.people import moments
from game.ui.review.luck import Luck, luck_term
from game.ui.review.scene import Review
from game.ui.scene import Scene
from game.ui.screens.rulesets import pick_rules, rulesets

_FIGURES: dict[str, tuple[str, Callable[[Fortunes], str]]] = {
    N_("Succeeded"): (
        N_("Its rolls that came to Partial or better."),
        lambda side: _("{landed} of {rolls}").format(landed=side.landed, rolls=side.rolls),
    ),
    N_("Criticals"): (N_("With Raises, where the rules have them."), lambda side: str(side.criticals)),
}
_EXCHANGES: dict[str, tuple[str, Callable[[Fortunes], str]]] = {
    N_("Opposed"): (N_("Exchanges in which this side defended in full."), lambda side: str(side.opposed)),
    N_("Took the hit"): (N_("Exchanges in which it did not."), lambda side: str(side.took_hits)),
    N_("Backfires suffered"): (
        N_("Its attacks that were turned against it."),
        lambda side: str(side.backfires),
    ),
}
#: From a figure's foot to the frame above it. One that is taller is drawn smaller.
PARADE_HEIGHT = 144
_ALL_POOLS = N_("Points from all three pools, added up.")
_COLUMNS: dict[str, tuple[str, Callable[[Deeds], int]]] = {
    N_("Dealt"): (_ALL_POOLS, lambda deeds: deeds.dealt),
    N_("Took"): (_ALL_POOLS, lambda deeds: deeds.suffered),
    N_("Felled"): (N_("Foes brought down."), lambda deeds: deeds.felled),
}


class Result(Scene):
    def __init__(
        self, app: App, match: Match, stage: Callable[[Match], Scene], play_on: Callable[[Match], Scene]
    ) -> None:
        """`stage` makes the scene for a rematch, and `play_on` for a battle taken up from the review."""
        super().__init__(app)
        self.stage, self.play_on = stage, play_on
        self.match, self.battle, self.setup = match, match.record.battle, match.record.battle.setup
        self.story = Story(self.battle, match.record.events())
        since = dropwhile(lambda event: not isinstance(event, Ended), match.record.events())
        self._came_round = {event.who for event in since if isinstance(event, Rose)}
        self.scrolls = {side: Scroll() for side in SIDES}
        self.luck = Luck(app, match.record)
        self.moments, self.moments_scroll = best_moments(match), Scroll()
        #: At a table of people, the figures are one step away.
        self.shows_figures = not self.moments
        won = medals.earned(match, app.library)
        self.medals = [each for each in medals_of(self.setup.scenario, won) if each.won]
        #: Said only of a scenario that has a name on the list.
        self.no_medal = medals.obstacle(match, app.library) if self.setup.scenario.id else None
        if app.for_visitors:  # of whom no record is kept
            self.medals, self.no_medal = [], None

    def update(self, seconds: float) -> bool:
        if self.luck.weighing:
            self.luck.weigh_some()
            if not self.luck.weighing:
                self.refresh()
        return self.luck.weighing

    def resumed(self) -> None:
        if self.luck.weighing:  # the review has had the thinker meanwhile
            self.luck = Luck(self.app, self.match.record)

    def rules_in_play(self) -> Rules:
        return self.setup.rules

    def build(self, page: Page) -> None:
        panel = centred(page.area.inflate(-32, -28), 1560, 864)
        page.box(panel, theme.PANEL)
        room = panel.inflate(-56, -44)
        self._buttons(page, take_bottom(room, 112, 14))
        self._outcome(page, room)

    def for_players(self, page: Page) -> bool:
        page.keep(self.kept, "for the players", self._for_players)
        return True

    def _for_players(self, page: Page) -> None:
        page.box(panel := centred(page.area.inflate(-32, -28), 1560, 738), theme.PANEL)
        self._outcome(page, panel.inflate(-56, -44))

    def _outcome(self, page: Page, room: Rect) -> None:
        self._verdict(page, take_top(room, 236, 4))
        if not self.shows_figures:
            moments.draw(page, room, self.battle, self.moments, self.moments_scroll)
            return
        blue, amber = take_left(room, 540, 24), take_right(room, 540, 24)
        self._band(page, blue, "blue")
        self._band(page, amber, "amber")
        self._fortunes(page, room)

    def _verdict(self, page: Page, room: Rect) -> None:
        ending, ours, battle = self.battle.ending, self.match.human_sides, self.battle
        assert ending
        words, colour = _("A draw"), CREAM
        if ending.winner:
            words = (
                (_("Victory") if ending.winner in ours else _("Defeat"))
                if len(ours) == 1
                else _("{side} wins").format(side=side_name(ending.winner))
            )
            colour = theme.SIDE_LIGHT[ending.winner]
        has_note = bool(self.medals or self.no_medal)
        page.text(words, (room.centerx, room.y + (52 if has_note else 70)), 92, colour, "title", CENTRE, 560)
        self._medals(page, Rect(room.centerx - 270, room.y + 114, 540, 48))
        for side, edge, inwards in zip(SIDES, (room.x + 64, room.right - 64), (1, -1), strict=True):
            self._parade(page, side, (edge, room.y + 138), inwards)
        is_scored = battle.world.goals.grounds and ending.how in ("points", "limit")
        score = is_scored and _("Points: blue {blue}, amber {amber}.").format(
            blue=battle.score["blue"], amber=battle.score["amber"]
        )
        took = ngettext("It took {n} round.", "It took {n} rounds.", battle.round).format(n=battle.round)
        told = prose(ending_text(ending), took, score)
        page.text(told, (room.centerx, room.y + 186), 26, CREAM, "serif", CENTRE, room.width)
        facts = _("{scenario} · {rules} rules · seed {seed}").format(
            scenario=self.setup.scenario.shown_name, rules=self.setup.rules.shown_name, seed=self.setup.seed
        )
        if self.story.heaviest:
            size, dealer, taker = self.story.heaviest
            facts += " · " + _("the heaviest blow was {who}’s {size} on {whom}").format(
                who=battle.name(dealer), size=size, whom=battle.name(taker)
            )
        page.text(facts, (room.centerx, room.y + 218), 20, theme.DIM, align=CENTRE, most=room.width)

    def _medals(self, page: Page, row: Rect) -> None:
        if self.no_medal:
            page.text(self.no_medal, row.center, 20, theme.DIM, align=CENTRE, most=row.width)
        # A feat's name is its reason, and its terms are too long for this place.
        reasons = ["" if each.icon == "medal_feat" else each.term.text for each in self.medals]
        needs = (
            max(page.width_of(each.term.name, 25, "serif"), page.width_of(reason, 18))
            for each, reason in zip(self.medals, reasons, strict=True)
        )
        wanted = [round(need) + 76 for need in needs]
        # The widest gives way, or they would run under the figures on either side.
        widths = [min(each, max(row.width // len(wanted), row.width - sum(wanted) + each)) for each in wanted]
        row = centred(row, sum(widths), row.height)
        for medal, reason, width in zip(self.medals, reasons, widths, strict=True):
            cell = take_left(row, width)
            page.control(cell.copy(), tip=medal.term)
            page.icon(medal.icon, take_left(cell, 56).center, 48)
            if reason:
                page.in_usual_type().label(reason, take_bottom(cell, 20), 18, theme.DIM)
            page.label(medal.term.name, cell, 25, GOLD, "serif")

    def _warriors(self, side: Side) -> list[Fighter]:
        return [
            each
            for each in self.battle.fighters
            if each.side == side and each.identity.form == "warrior" and each.status != YET_TO_COME
        ]

    def _parade(self, page: Page, side: Side, start: tuple[int, int], inwards: int) -> None:
        """The band as the battle left it."""
        band, won = (
            self._warriors(side)[:8],
            self.battle.ending is not None and self.battle.ending.winner == side,
        )
        for index, fighter in enumerate(band):
            up = self._stood(fighter) or "escaped" in fighter.status.states
            pose: Pose = "fallen" if not up else "cheer" if won else "rest"
            at = start[0] + inwards * index * min(116, 360 // max(1, len(band) - 1)), start[1]
            look, scale = fighter.sheet.warrior.look, round(0.95 * page.scale, 2)
            sprite = figure(look, side, scale, inwards, pose)
            if (share := page.px(PARADE_HEIGHT) / sprite.anchor[1]) < 1:
                sprite = figure(look, side, round(scale * share, 2), inwards, pose)
            page.sprite(sprite, at)

    def _band(self, page: Page, room: Rect, side: Side) -> None:
        band, ending = self._warriors(side), self.battle.ending
        lost_by = ending.how if ending and ending.winner != side else None
        head = take_top(room, 34, 4)
        height = 84 if len(band) <= 4 else 54
        head.width -= (widgets.SCROLLBAR + 8) * (len(band) * (height + 6) > room.height + 6)
        for (label, (text, _count)), cell in zip(
            _COLUMNS.items(), columns(take_right(head, 216), 3, 0), strict=True
        ):
            page.label(_(label), cell, 19, theme.LABEL, "bold", CENTRE)
            page.control(cell, tip=(_(label), _(text)))
        take_left(
            head, round(page.text(side_name(side), head.midleft, 28, theme.SIDE_LIGHT[side], "serif")), 12
        )
        page.label(_("All pools added up:"), head.move(-4, 0), 18, theme.DIM, align=RIGHT)
        for fighter, row in widgets.rows(page, room, self.scrolls[side], band, height):
            page.box(row, theme.ROW if self._stood(fighter) else theme.BARRED)
            page.portrait(
                fighter.sheet.warrior.look, side, take_left(row, height + 4, 4).center, height * 9 // 25
            )
            for (_text, value), cell in zip(
                _COLUMNS.values(), columns(take_right(row, 216), 3, 0), strict=True
            ):
                page.text(
                    str(value(self.story.deeds[fighter.number])),
                    cell.center,
                    26,
                    CREAM,
                    "black",
                    CENTRE,
                )
            fate = self._fate(fighter)
            if fighter.status.able and not self._stood(fighter):
                fate = _("Down, but came round later")
            elif lost_by == "yield" and fighter.status.able:
                fate = _("Yielded")
            page.text(
                self.battle.name(fighter.number),
                (row.x, row.centery - 12),
                24,
                CREAM,
                "serif",
                most=row.width,
            )
            page.text(
                fate,
                (row.x, row.centery + 14),
                19,
                theme.DIM if self._stood(fighter) else theme.BAD,
                most=row.width,
            )

    def _stood(self, fighter: Fighter) -> bool:
        """As the battle ended. One of the beaten side can have come round since, by a save."""
        ending = self.battle.ending
        beaten = ending is not None and ending.winner != fighter.side
        return fighter.status.able and not (beaten and fighter.number in self._came_round)

    def _fate(self, fighter: Fighter) -> str:
        terms = glossary.states(self.setup.rules)
        names = {state: terms[state].name for state in fighter.status.states}
        if names.pop("stable", None):
            names["dying"] = _("Down, but will live")
        if names.pop("stable_mind", None):
            names["broken"] = _("Lost its nerve, but will recover")
        return ", ".join(names.values()) or _("Standing")

    def _fortunes(self, page: Page, room: Rect) -> None:
        page.text(_("Luck and choices"), take_top(room, 34, 4).center, 24, GOLD, "serif", CENTRE)
        counts = _FIGURES | (_EXCHANGES if self.setup.rules.oppose_cost else {})
        page.box(box := take_top(room, 94, 6), theme.WELL)
        page.control(box, tip=luck_term())
        luck, box = self.luck.told(), box.inflate(-20, -8)
        box.y += max(0, box.height - page.height_of(luck, box.width, 21)) // 2
        page.paragraph(luck, box, 21, CREAM, align=CENTRE)
        rows = [
            (Term(label, text).translated(), [value(self.story.fortunes[side]) for side in SIDES])
            for label, (text, value) in counts.items()
        ]
        for (label, text), values in rows:
            row = take_top(room, 44, 6)
            page.box(row, theme.WELL)
            page.control(row, tip=(label, text))
            page.text(label, row.center, 20, theme.DIM, align=CENTRE)
            for side, value, at, align in zip(
                SIDES, values, (row.x + 12, row.right - 12), (0, RIGHT), strict=True
            ):
                page.text(value, (at, row.centery), 23, theme.SIDE_LIGHT[side], "black", align, 100)

    def _buttons(self, page: Page, room: Rect) -> None:
        app, setup = self.app, self.setup
        any_rules = not (app.warden and app.warden.keeps_its_rules)
        rematch, swap, *others = columns(take_top(room, 58, 8), 2 + any_rules, 10)
        widgets.button(
            page,
            rematch,
            _("Rematch"),
            partial(self._again, setup.scenario, setup.rules, None),
            style=theme.PRIMARY,
            size=26,
            face="serif",
            first=True,
        )
        tip = _("Swap sides"), _("Each player takes the other’s warriors, place and task.")
        widgets.button(
            page,
            swap,
            _("Rematch, sides swapped"),
            lambda: self._again(swapped(setup.scenario), setup.rules, None),
            size=26,
            face="serif",
            tip=tip,
        )
        known = rulesets(app)
        at = next((place for place, each in enumerate(known) if setup.rules in (each, each.bare())), -1)
        following = known[(at + 1) % len(known)]
        tip = (
            _("The same battle, other dice"),
            _("The same warriors and the same seed, under the next ruleset."),
        )
        for other in others:
            widgets.button(
                page,
                other,
                _("Replay with {rules} rules").format(rules=following.shown_name),
                partial(self._under, following),
                key="approach",
                size=26,
                face="serif",
                tip=tip,
            )
        other_rules = partial(pick_rules, app, _("Replay it under…"), setup.rules, self._under)
        buttons: tuple[tuple[bool, str, Press, str | None], ...] = (
            (self._ended_by_hand(), _("Undo"), self._undo, "undo"),
            (bool(self.moments), _("Best moments") if self.shows_figures else _("Figures"), self._turn, None),
            (any_rules, _("Other rules…"), other_rules, None),
            (not app.for_visitors, _("Review"), self._review, None),
            (True, _("The log"), lambda: app.open(LogBook(app, self.story.log)), "log"),
            (not app.for_visitors, _("Save…"), partial(save_as, app, self.match), "save"),
            (True, _("Leave"), self.close, "back"),
        )
        offered = [(label, press, key) for wanted, label, press, key in buttons if wanted]
        for (label, press, key), cell in zip(offered, columns(room, len(offered), 10), strict=True):
            widgets.button(page, cell, label, press, key=key)

    def _turn(self) -> None:
        self.shows_figures = not self.shows_figures

    def _ended_by_hand(self) -> bool:
        """By faces, a grade or a ruling, any of which a slip of the finger can get wrong."""
        last = self.match.record.history[-1].command
        return bool(last.faces) if isinstance(last, RollOn) else isinstance(last, ChooseGrade | Ruling)

    def _undo(self) -> None:
        conductor = Conductor(self.app, self.match, saves_itself=False)
        if conductor.can_undo:
            conductor.undo()
        else:  # the game has rolled the saves of the fallen since
            conductor.take_back()
        self.app.replace(self, self.stage(self.match))

    def _review(self) -> None:
        self.app.open(Review(self.app, self.match, self.play_on))

    def _under(self, rules: Rules) -> None:
        self._again(
            self.setup.scenario, rules if self.setup.rules.signatures else rules.bare(), self.setup.seed
        )

    def _again(self, scenario: Scenario, rules: Rules, seed: int | None) -> None:
        setup = Setup(scenario, rules, new_seed() if seed is None else seed, real_dice=self.setup.real_dice)
        self.app.replace(self, self.stage(seating.again(self.match, Record.begin(setup))))

"""The panels after a battle and at the end of a run."""

from collections.abc import Sequence

from components.campaign.records import FighterReport, Report
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import CENTRE, Anchor, Column, Flow, Row, Widget
from game.hud.widgets import Label, heading, rule
from game.locale import _
from game.screens.campaign import narration
from game.screens.campaign.roster import crest_of
from game.screens.hex_battle.wording.narration import changes


def battle_report(view: CampaignView, report: Report, account: Widget, buttons: Sequence[Widget]) -> Widget:
    loot = [_(narration.ware_entry(report.loot, view.content).title)] if report.loot else []
    spoils = f"{_('Spoils')}: {', '.join([narration.gold(report.gold), *loot])}"
    again = _("The squad drags itself away, to try again. Retries left after this one: {count}.").format(
        count=view.retries
    )
    verdict = Label(spoils if report.won else again, theme.LARGE, theme.GOLD, id="report_text", align=CENTRE)
    title = _("VICTORY") if report.won else _("DEFEAT")
    return _sheet(
        "report_title", title, [verdict, account, *(_fighter_row(view, it) for it in report.fortunes)], buttons
    )


def run_summary(view: CampaignView, account: Widget | None, buttons: Sequence[Widget]) -> Widget:
    summary, content = view.summary, view.content
    won = view.result is not None and view.result.winner == "blue"
    difficulty = content.lore.difficulties.get(view.difficulty or "")
    facts = {
        _("Difficulty"): _(difficulty.title) if difficulty else "–",
        _("Stops reached"): f"{len(view.path)} / {view.road[-1].step + 1 if view.road else 0}",
        _("Battles won"): summary.battles_won,
        _("Rounds fought"): sum(summary.rounds),
        _("Kills"): summary.kills,
        _("Gold won and spent"): f"{summary.gold_won} / {summary.gold_spent}",
        _("Survivors"): ", ".join(f"{it.name} ({narration.rank_text(it, content)})" for it in view.squad) or "–",
        _("The fallen"): ", ".join(grave.member.name for grave in summary.fallen) or "–",
    }
    rows = [
        Row(
            [
                Label(name, theme.SMALL, theme.MUTED, width=190),
                Label(str(it), theme.SMALL, theme.CREAM, most_lines=4, width=300, grow=1),
            ]
        )
        for name, it in facts.items()
    ]
    text = _("The road is at its end, and the squad still stands.") if won else _("The road goes on without them.")
    verdict = Label(text, theme.LARGE, theme.CREAM, id="result_text", align=CENTRE)
    return _sheet("result_title", _("VICTORY") if won else _("DEFEAT"), [verdict, account, *rows], buttons)


def _fighter_row(view: CampaignView, fighter: FighterReport) -> Widget:
    before, after = fighter.before, fighter.after
    parts = (
        [_("fell, and returns wounded") if after else _("fell for good")]
        if fighter.fell
        else changes(-fighter.life_lost, -fighter.armor_lost)
    )
    parts += [_("the blacksmith mends {amount}").format(amount=fighter.mended)] if fighter.mended else []
    parts += ["+" + _("{amount} experience").format(amount=fighter.experience)] if fighter.experience else []
    risen = _("Level {level}!").format(level=after.level) if after and after.level > before.level else ""
    return Row(
        [
            crest_of(before.kind, view.content, 28),
            Label(before.name, colour=theme.CREAM, face="bold", width=84, most_lines=1),
            Label(", ".join(parts), theme.SMALL, theme.WARNING if fighter.fell else theme.TEXT, width=200, grow=1),
            Label(risen, colour=theme.GOLD, id=f"level:{before.name}", face="bold", wrap=False) if risen else None,
        ],
        align=CENTRE,
    )


def _sheet(id: str, title: str, parts: Sequence[Widget | None], buttons: Sequence[Widget]) -> Widget:
    whole = [heading(title, 40, id=id, align=CENTRE), rule(), *parts, Flow(buttons, justify=CENTRE, pad=(0, 6))]
    return Anchor(Column(whole, id="result", gap=6, pad=(26, 16), fill=theme.SHEET, edge=theme.BRASS, width=640))

"""What is told beside the field while the squad is placed."""

from components.campaign.actions import Heal
from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import Widget
from game.hud.widgets import Label
from game.locale import _
from game.screens.campaign import facts, fight_facts, narration
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.panels.hex_notes import explanation, lasting_notes, note_widgets
from game.screens.hex_battle.wording import mission_words
from systems.campaign.deeds import preview

_BADLY_HURT = 50
"""In percent of full life."""


def briefing(view: CampaignView, wide: bool) -> list[Widget | None]:
    stop, field = view.here, view.battlefield
    assert stop and stop.fight and field
    main, *optional = fight_facts.goals(stop.fight, view)
    how = mission_words.in_full(field, mission_words.main_objective(field)) if stop.fight.mission else ""
    return [
        *facts.head(stop, view.content, wide),
        main,
        Label(how, theme.SMALL - 1, theme.MUTED, id="mission_text") if how else None,
        *optional,
        fight_facts.sides(stop.fight, view, wide),
        fight_facts.omen(stop.fight, view.content),
    ]


def tapped(screen: BattleCommands[CampaignView]) -> list[Widget | None]:
    """The card of the unit that was tapped last, or what there is to say of such a hex."""
    field = screen.view.battlefield
    assert field
    cell = None if screen.onlooker.cell in screen.view.starts else screen.onlooker.cell
    unit = next((it for it in field.units if it.name == screen.aim.inspected), None)
    part = mission_words.part_of(field, unit) if unit else ""
    if not unit and (coming := [it for it in field.arrivals if it.unit.at == cell]):
        first = min(coming, key=lambda it: it.round)
        unit, part = first.unit, _("Comes in round {round}").format(round=first.round)
    if unit:
        card = cards.unit_card(screen.shell, unit, field.rules.advanced)
        return [*card, Label(part, theme.SMALL, theme.GOLD, id="card_part") if part else None]
    if cell is None or not (cell in field.terrain.closed or lasting_notes(field, cell)):
        return []
    return note_widgets(explanation(field, cell))


def warning(view: CampaignView) -> str:
    """For a squad that is about to fight with bad wounds, and has gold to close some."""
    hurt = [it.name for it in view.squad if it.stats and it.life * 100 < it.stats.max_life * _BADLY_HURT]
    if not hurt or (healing := preview(view, Heal())).refusal:
        return ""
    text = _("Badly hurt: {units}. You can still heal, for {gold}.")
    return text.format(units=", ".join(hurt), gold=narration.gold(healing.price))

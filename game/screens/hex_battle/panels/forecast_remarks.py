"""What a forecast says of the ground, of announced blows and of the missions."""

from collections.abc import Iterator, Sequence
from typing import Any

from components.hex_battle.actions import HexAction, Move
from components.hex_battle.events import CalledOff, Escaped, Invoked, MissionChanged, PatchesLaid, PhaseBegan
from components.hex_battle.state import Unit
from components.hex_battle.view import Forecast, HexView
from game.hud import theme
from game.hud.layout import Widget
from game.hud.widgets import Label
from game.locale import _, ngettext
from game.screens.hex_battle.panels.hex_notes import tile_text
from game.screens.hex_battle.wording import narration, words
from game.screens.hex_battle.wording.targets import hexes
from systems.hex_battle.field import Field
from systems.hex_battle.paths import held_against
from systems.hex_battle.tapping.aftermath import Peril, ending, perils


def result_label(view: HexView, unit: Unit, action: HexAction, sure: bool) -> Widget | None:
    """It is not `sure` if the attack may be evaded or blocked."""
    if (result := ending(view, action)) is None:
        return None
    won = result.winner == unit.side
    text = _("This wins the battle.") if won else _("This loses the battle.") if result.winner else _("This is a draw.")
    if won and not sure:
        text = _("If the attack lands, this wins the battle.")
    return Label(text, theme.BODY, theme.GOOD if won else theme.WARNING, id="decides", face="bold")


def of_the_field(unit: Unit, action: HexAction, outcome: Forecast, after: Field) -> Iterator[str]:
    """`after` is the field as the action leaves it."""
    yield from of_events(outcome.events)
    if (now := after.units.get(unit.name)) is None:
        return
    if isinstance(action, Move) and now.at in held_against(after, now):
        yield _("The walk ends here, next to an enemy.")
    if now.moved or now.done:
        yield from (_peril(after, it) for it in perils(after, now.name) if it.by != now.name)
    elif after.blows and any(it.by not in (None, now.name) for it in perils(after, now.name)):
        yield _("It stands under an announced blow, but can still walk afterwards.")


def of_events(events: Sequence[Any]) -> Iterator[str]:
    if titles := dict.fromkeys(_(event.title) for event in events if isinstance(event, Invoked)):
        yield _("At work: {passives}.").format(passives=", ".join(titles))
    for event in events:
        if isinstance(event, PatchesLaid):
            first = event.patches[0]
            rounds = ngettext("{count} round", "{count} rounds", first.rounds).format(count=first.rounds)
            text = _("Leaves {ground}: {hexes}, for this round and {rounds} more.")
            left = text.format(ground=_(first.tile.title), hexes=hexes(len(event.patches)), rounds=rounds)
            yield f"{left} {tile_text(first.tile)}".strip()
        elif isinstance(event, CalledOff):
            yield _("The announced {ability} is called off.").format(ability=_(event.title))
        elif isinstance(event, PhaseBegan):
            yield _("This begins its second phase: {title}.").format(title=_(event.title))
        elif isinstance(event, Escaped):
            yield _("{unit} gets out, and leaves the field.").format(unit=words.unit_name(event.state))
        elif isinstance(event, MissionChanged) and event.objective.optional and event.objective.progress != "open":
            met = event.objective.progress == "won"
            yield _("The optional goal is met.") if met else _("The optional goal fails.")


def _peril(field: Field, peril: Peril) -> str:
    harm = [*narration.changes(-peril.life, -peril.armor), *([_("dies")] if peril.kills else [])]
    if peril.by is None:
        text = _("The ground there hurts it as its next turn starts")
    else:
        blow = next(it for it in field.blows if it.unit == peril.by)
        ability = field.units[blow.unit].profile.abilities[blow.slot]
        text = _("It stays where the announced {ability} will land").format(ability=_(ability.title))
    return f"{text}: {', '.join(harm)}." if harm else f"{text}."

"""The Hex Battle in sentences: its log, its refusals and its hints."""

from collections.abc import Collection, Mapping
from typing import assert_never

from components.hex_battle import actions, events
from components.hex_battle.actions import HexAction
from components.hex_battle.events import Gait, HexEvent
from components.hex_battle.view import HexView
from components.messages import Ended
from game.locale import N_, _, ngettext
from game.screens.hex_battle.wording import boss_words, field_news, words
from systems.grids.hexes import distance

REFUSALS = {
    "moved": N_("This unit has already moved this turn."),
    "rooted": N_("This unit is rooted and cannot move."),
    "not_empty": N_("That hex is not free."),
    "too_far": N_("Too far: only the lit hexes are within its reach."),
    "impassable": N_("Nobody can stand there."),
    "held_up": N_("An enemy is in the way: a walk ends on coming next to one."),
    "rough_going": N_("Too far: rough ground takes more steps."),
    "way_closed": N_("Too far: it would have to go round ground that cannot be walked."),
    "acted": N_("This unit has already used its action this turn."),
    "no_enemy": N_("This must be aimed at an enemy."),
    "no_ally": N_("This must be aimed at a friend."),
    "taunted": N_("This unit is taunted: it may single out nobody but its taunter."),
    "out_of_range": N_("The target is out of range."),
    "engaged": N_("Nobody can shoot with an enemy next to it."),
    "no_ability": N_("There is no ability in that slot."),
    "no_charges": N_("Too few charges are left. They come back after the battle."),
    "too_weak": N_("This unit has too little life to pay for that."),
    "too_healthy": N_("The target has too much life left for this ability."),
    "no_room": N_("There is no room for that."),
    "needs_target": N_("This ability needs a target."),
    "needs_no_target": N_("This ability takes no target."),
    "no_item": N_("No such potion is left."),
    "waited": N_("A unit can wait only once a round."),
    "too_late_to_wait": N_("A unit can wait only before it moves or acts."),
}


def changes(life: int, armor: int = 0, shield: int = 0) -> list[str]:
    parts = (_("shield {change}"), shield), (_("armor {change}"), armor), (_("life {change}"), life)
    return [text.format(change=words.signed(change)) for text, change in parts if change]


def losses(hit: events.Hit) -> str:
    if hit.averted:
        return _("blocked") if hit.averted == "blocked" else _("evaded")
    return ", ".join(changes(-hit.life_lost, -hit.armor_lost, -hit.shield_lost)) or _("no harm")


def journey(gait: Gait, hexes: int) -> str:
    texts = {
        "walk": ngettext("walks {count} hex", "walks {count} hexes", hexes),
        "dash": ngettext("leaps {count} hex", "leaps {count} hexes", hexes),
        "push": ngettext("is moved {count} hex", "is moved {count} hexes", hexes),
    }
    return texts[gait].format(count=hexes)


def log_line(event: HexEvent, names: Mapping[str, str], announced: Collection[str] = ()) -> str | None:
    """The event's line in the log, if it has one. One about a unit that is not in `names` has none.

    `announced` are the ids of the abilities that land a turn after they are used.
    """
    if isinstance(event, events.RoundBegan):
        return _("Round {round}").format(round=event.round)
    if isinstance(event, events.Hit):
        return _of_a_hit(event, names)
    if isinstance(event, events.Invoked):
        return f"{names[event.unit]}: {_(event.title)}" if event.unit in names else None
    if isinstance(event, Ended):
        return None
    if isinstance(event, events.PatchesLaid | events.PatchesFaded | events.MissionChanged):
        return field_news.line(event)
    unit = names.get(event.unit)
    if isinstance(event, events.BossEvent):
        return boss_words.log_line(event, unit) if unit else None
    told = news(event, announced) if unit else None
    return f"{unit}: {told}" if told else None


def _of_a_hit(hit: events.Hit, names: Mapping[str, str]) -> str | None:
    unit, target = names.get(hit.unit or ""), names.get(hit.target)
    if target and (hit.cause == "burning" or hit.cause == "poisoned"):
        return f"{target}: {words.status_name(hit.cause).lower()}, {losses(hit)}"
    if target and (mishap := field_news.mishap(hit)):
        return f"{target}: {mishap}, {losses(hit)}"
    if target and unit:
        text = _("{unit} strikes back: {losses}") if hit.cause == "retaliation" else "{unit} → {target}: {losses}"
        return text.format(unit=unit, target=target, losses=losses(hit))
    return f"{target}: {losses(hit)}" if target else None


def news(
    event: events.UnitEvent | events.Revealed | events.Summoned | events.Heralded | events.Reinforced,
    announced: Collection[str],
) -> str | None:
    match event:
        case events.Announced(title=title):
            return _("announces {title}").format(title=_(title))
        case events.AbilityUsed(ability=ability, title=title) if ability in announced:
            return _("{title} lands").format(title=_(title))
        case events.CalledOff(title=title):
            return _("{title} is called off").format(title=_(title))
        case events.Moved(_unit, path, gait):
            return journey(gait, distance(path[0], path[-1]) if gait == "dash" else len(path) - 1)
        case events.AbilityUsed(title=title) | events.ItemUsed(title=title):
            return _(title)
        case events.Healed(amount=amount, cause=cause):
            why = {"life_steal": _("life steal"), "regeneration": words.status_name("regenerating").lower()}.get(cause)
            return f"{why}, {changes(amount)[0]}" if why else changes(amount)[0]
        case events.Mended(amount=amount):
            return changes(0, amount)[0]
        case events.Recharged(amount=amount):
            return _("charges {change}").format(change=words.signed(amount))
        case events.StatusGained(status=status):
            return words.status_name(status.name).lower()
        case events.Died():
            return _("falls")
        case events.Waited():
            return _("waits")
        case events.TurnLost():
            return _("loses its turn")
        case events.Revealed():
            return _("comes out of hiding")
        case events.Summoned() | events.Reinforced():
            return _("joins the battle")
        case events.Heralded():
            return _("comes next round")
        case events.Escaped():
            return _("escapes")
        case events.TurnBegan() | events.StatusEnded():
            return None
        case _:
            assert_never(event)


def action_title(view: HexView, action: HexAction) -> str:
    match action:
        case actions.Cast(slot):
            return next(_(it.ability.title) for it in view.slots if it.slot == slot)
        case actions.Drink(item):
            return next(_(it.item.title) for it in view.potions if it.item.id == item)
        case actions.Move():
            return _("Move")
        case actions.Attack():
            return _("Attack")
        case actions.Wait():
            return _("Wait")
        case actions.Defend():
            return _("Defend")
        case actions.Skip():
            return _("Skip")
        case _:
            assert_never(action)


def hint(view: HexView, action: HexAction) -> str:
    """The board has no coordinates, so a hex goes by who stands there, or by the mark that the hint puts on it."""
    if isinstance(action, actions.Move):
        return _("walk to the marked hex")
    deed, to, via = action_title(view, action), getattr(action, "to", None), getattr(action, "via", None)
    if target := next((unit for unit in view.units if unit.at == to), None):
        deed = f"{deed} → {words.unit_name(target)}"
    elif to and via and to != via:
        return _("{deed} at one marked hex, after a walk to the other").format(deed=deed)
    elif to:
        deed = _("{deed} at the marked hex").format(deed=deed)
    return _("walk to the marked hex, then {deed}").format(deed=deed) if via else deed

"""A Hex Battle's review in sentences. The board has no coordinates, so they go by who stands where."""

from collections.abc import Iterator, Sequence

from components.hex_battle.actions import Attack, Cast, Defend, Drink, HexAction, Move, Wait
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from components.review import Reason
from game.locale import _, ngettext
from game.screens.base.commentary import Commentary
from game.screens.hex_battle.wording import narration, words
from game.screens.hex_battle.wording.faults import SENTENCES
from systems.grids.hexes import distance
from systems.hex_battle.review.ending import Ending


def why(view: HexView, reason: Reason) -> str:
    units = {it.name: it for it in (*view.units, *(arrival.unit for arrival in view.arrivals))}
    unit, other = (_mention(view, units[it]) if it in units else _("a newcomer") for it in (reason.unit, reason.other))
    title = reason.detail and _(reason.detail)
    text = _(SENTENCES[reason.code]).format(unit=unit, other=other, count=reason.count, title=title)
    return text[0].upper() + text[1:]


def tell(view: HexView, actions: Sequence[HexAction]) -> str:
    """As far as they can be played on the view."""
    line = Ending(view, actions).line
    deeds = [deed for done, action in enumerate(line) for deed in _deeds(Ending(view, line[:done]), action)]
    return f"{words.unit_name(Ending(view, ()).unit)}: {', '.join(deeds) or _('ends its turn')}"


def _mention(view: HexView, unit: Unit) -> str:
    """One with a number or a name of its own takes no article. An enemy is called so if a friend has its name."""
    name = words.unit_name(unit)
    if unit.side != view.to_act and any(it.side != unit.side and words.unit_name(it) == name for it in view.units):
        return _("the enemy {unit}").format(unit=name)
    is_named = unit.number or unit.name == unit.profile.title or name.startswith("The ")
    return name if is_named else _("the {unit}").format(unit=name)


def _deeds(so_far: Ending, action: HexAction) -> Iterator[str]:
    if to := action.to if isinstance(action, Move) else getattr(action, "via", None):
        yield _walk(so_far, to)
    target = so_far.field.at(action.to) if isinstance(action, Attack | Cast) else None
    other = _mention(so_far.view, target) if target and target.name != so_far.unit.name else ""
    if isinstance(action, Attack):
        yield _("attacks {other}").format(other=other)
    elif isinstance(action, Cast):
        text = _("uses {title} on {other}") if other else _("uses {title}")
        yield text.format(title=_(so_far.unit.profile.abilities[action.slot].title), other=other)
    elif isinstance(action, Drink):
        yield _("drinks {title}").format(title=_(so_far.field.items[action.item].title))
    elif not isinstance(action, Move):
        yield (
            _("waits, to act once the others have")
            if isinstance(action, Wait)
            else _("defends")
            if action == Defend()
            else _("ends its turn")
        )


def _walk(so_far: Ending, to: str) -> str:
    """By whether it ends nearer to the enemy."""
    hexes = distance(so_far.at, to)
    gap = min([distance(to, foe.at) for foe in so_far.field.enemies_of(so_far.unit)], default=0)
    if gap == so_far.gap():
        return narration.journey("walk", hexes)
    if gap < so_far.gap():
        return ngettext("advances {count} hex", "advances {count} hexes", hexes).format(count=hexes)
    return ngettext("falls back {count} hex", "falls back {count} hexes", hexes).format(count=hexes)


COMMENTARY = Commentary(why, tell)

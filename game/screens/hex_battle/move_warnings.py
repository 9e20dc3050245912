"""What the forecast of a walk warns of: who can hit the unit where it ends, and that it cannot be undone."""

from collections.abc import Sequence

from components.hex_battle.threats import Threat, Toll
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.layout import Widget
from game.hud.widgets import Label
from game.locale import _
from game.screens.hex_battle import narration, words

_MOST_THREATS = 3


def move_warnings(view: HexView, threats: Sequence[Threat] | None, enemy_hides: bool) -> list[Widget | None]:
    """What a walk risks. `threats` are those at its end, or None while threats are not shown."""
    texts = {
        "threats_here": "" if threats is None else _threat_line(view, threats),
        "final": _("An enemy is hiding, so this move cannot be undone.") if enemy_hides else "",
    }
    return [Label(text, theme.SMALL, theme.WARNING, id=id) for id, text in texts.items() if text]


def _threat_line(view: HexView, threats: Sequence[Threat]) -> str:
    worst: dict[str, Toll] = {}
    for threat in sorted(threats, key=lambda it: not it.toll.fatal):
        worst.setdefault(threat.enemy, threat.toll)
    if not worst:
        return _("No enemy in sight can reach it there.")
    names = {unit.name: words.unit_name(unit) for unit in view.units}
    parts = [f"{names[enemy]} ({_harm(toll)})" for enemy, toll in list(worst.items())[:_MOST_THREATS]]
    more = f" {_('and {count} more').format(count=len(worst) - len(parts))}" if len(worst) > len(parts) else ""
    return _("Threats there: {enemies}").format(enemies=", ".join(parts) + more)


def _harm(toll: Toll) -> str:
    if toll.fatal:
        return _("can kill it")
    losses = narration.changes(-toll.life) or narration.changes(0, -toll.armor, -toll.shield)
    return ", ".join(losses or [words.status_name(it.name).lower() for it in toll.gains]) or _("no harm")

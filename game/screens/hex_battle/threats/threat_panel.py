"""Threats in the HUD: their button, and who has which share of what the active unit could lose."""

from collections.abc import Mapping

from components.hex_battle.actions import Cast, Defend, HexAction, Move
from components.hex_battle.state import Unit
from components.hex_battle.threats import Peril, Share, Source
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.layout import Row, Widget
from game.hud.widgets import Label, panel
from game.locale import N_, _
from game.screens.hex_battle.threats.tags import colour_of
from game.screens.hex_battle.wording import words

_MOST_ROWS = 5
_SOURCES: Mapping[Source, str] = {
    "way": N_("Ground on the way"),
    "own_action": N_("This action"),
    "ground": N_("Ground underfoot"),
}


def threat_panel(view: HexView, active: Unit, aimed: HexAction | None, peril: Peril) -> Widget:
    where = _("Threats there") if isinstance(aimed, Move) else _("Threats after that") if aimed else _("Threats here")
    title = Label(where, theme.BODY, theme.GOLD, id="threats_title", face="bold")
    total = Label(_total(active, peril), theme.SMALL + 1, colour_of(peril.danger), id="threats_total", face="bold")
    units = {it.name: it for it in (*view.units, *(arrival.unit for arrival in view.arrivals))}
    shares = sorted(peril.shares, key=lambda it: (-it.life, -it.armor))
    shown = shares if len(shares) <= _MOST_ROWS else shares[: _MOST_ROWS - 1]
    rows = [_row(index, _source(it, units), _amount(it)) for index, it in enumerate(shown)]
    if rest := shares[len(shown) :]:
        others = Share("turn", sum(it.life for it in rest), sum(it.armor for it in rest))
        rows.append(_row(len(shown), _("and {count} more").format(count=len(rest)), _amount(others)))
    key = _("A number is the life at stake there. Red frame: together they could kill. Skull: one is enough.")
    if peril.shares and not isinstance(aimed, Defend):
        key += " " + _("Defend counts only once you aim it.")
    legend = Label(key, theme.SMALL - 2, theme.MUTED, id="threats_key")
    return panel([title, total, *rows, legend], id="threats_panel", gap=2)


def _total(active: Unit, peril: Peril) -> str:
    if peril.lethal:
        return _("It could die.") if peril.danger == "deadly" else _("Together they could kill it.")
    if not peril.shares:
        return _("No enemy in sight can hurt it.")
    return _("It could lose {lost} of {life} life.").format(lost=peril.life, life=active.life)


def _row(index: int, source: str, amount: str) -> Widget:
    name = Label(source, theme.SMALL - 1, theme.TEXT, id=f"threat:{index}", most_lines=2, grow=1, width=0)
    return Row([name, Label(amount, theme.SMALL, theme.CREAM, id=f"share:{index}", face="bold", wrap=False)])


def _source(share: Share, units: Mapping[str, Unit]) -> str:
    if share.source == "burning" or share.source == "poisoned":
        return words.status_name(share.source)
    if share.source in _SOURCES:
        return _(_SOURCES[share.source])
    unit, action = units.get(share.unit or ""), share.threat.action if share.threat else None
    if unit is None:
        return _("An announced blow")
    if share.source == "blow":
        return _("{unit}: announced blow").format(unit=words.unit_name(unit))
    ability = f": {_(unit.profile.abilities[action.slot].title)}" if isinstance(action, Cast) else ""
    return words.unit_name(unit) + ability


def _amount(share: Share) -> str:
    if share.life:
        return words.signed(-share.life)
    if share.armor:
        return _("armor {change}").format(change=words.signed(-share.armor))
    gains = share.threat.toll.gains if share.threat else ()
    return words.status_name(gains[0].name).lower() if gains else "0"

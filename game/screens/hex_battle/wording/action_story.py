"""What one action did, in as few lines of the log as will hold it: each cause, whom it touched, and how."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from components.hex_battle import events
from game.content.hex_battle import stock_catalogue
from game.locale import N_, _
from game.screens.hex_battle.wording import field_news, narration, words

_TICKS = "burning", "poisoned"
_STANCES = {"defending": N_("{unit} defends"), "poised": N_("{unit} skips its action")}
_SET_OFF_BY_A_DEATH = {
    "inspired": "avenger",
    "regenerating": "last_rites",
    "weakened": "dying_curse",
    "exposed": "dying_curse",
}
"""The trait behind each status that comes from a fallen unit."""
_SENTENCES = (
    events.Moved
    | events.Died
    | events.Waited
    | events.TurnLost
    | events.Revealed
    | events.Summoned
    | events.Reinforced
    | events.Heralded
    | events.Escaped
    | events.Announced
)
"""Their news starts with a verb."""


def starts_an_action(event: Any) -> bool:
    if isinstance(event, events.Hit):
        return event.cause in ("blow", "shot", *_TICKS)
    if isinstance(event, events.Moved):
        return event.gait == "walk"
    if isinstance(event, events.Healed):
        return event.cause == "regeneration"
    return isinstance(
        event, events.AbilityUsed | events.ItemUsed | events.TurnBegan | events.RoundBegan | events.PhaseBegan
    )


@dataclass
class _Cause:
    text: str
    by: str | None
    """Whose colour its lines have."""
    own: list[str] = field(default_factory=list)
    """What it did to its user."""
    others: dict[str, list[str]] = field(default_factory=dict)

    def lines(self, names: Mapping[str, str]) -> list[str]:
        """Those who fared alike share a line."""
        alike: dict[str, list[str]] = {}
        for name, parts in self.others.items():
            alike.setdefault(", ".join(parts), []).append(names[name])
        own = ", ".join(self.own)
        if own in alike and self.by:
            alike[own].insert(0, names[self.by])
        told = [f"→ {', '.join(units)}: {fate}" for fate, units in alike.items()]
        if own and own not in alike:
            return [f"{self.text}: {own}", *told]
        return [f"{self.text} {told[0]}"] if len(told) == 1 else [self.text, *told]


def story(action: Sequence[Any], names: Mapping[str, str], announced: Collection[str]) -> list[tuple[str, str | None]]:
    """Each line with the unit whose colour it has. `names` must name anyone."""
    causes: list[_Cause] = []
    deed: _Cause | None = None
    fallen: list[str] = []
    for index, event in enumerate(action):
        earlier = action[index - 1] if index else None
        if head := _deed(event, names, announced):
            causes.append(deed := head)
        effect = _effect(event)
        if isinstance(event, events.Invoked) and event.on:
            if not causes or causes[-1].text != _(event.title):
                causes.append(_Cause(_(event.title), event.unit))
        elif effect and isinstance(earlier, events.Invoked) and earlier.on == effect[0]:
            causes[-1].others.setdefault(effect[0], []).append(effect[1])
        elif effect and (passive := _passive_behind(event, deed, fallen)):
            if causes[-1].text != passive:
                causes.append(_Cause(passive, fallen[-1]))
            causes[-1].others.setdefault(event.unit, []).append(effect[1])
        elif effect and deed:
            name, part = effect
            (deed.own if name == deed.by else deed.others.setdefault(name, [])).append(part)
        elif not head and (text := _by_itself(event, names, announced)):
            suffered = isinstance(event, events.Hit) and not event.damage
            causes.append(_Cause(text, event.target if suffered else getattr(event, "unit", None)))
        if isinstance(event, events.Died):
            fallen.append(event.unit)
    return [(line, cause.by) for cause in causes for line in cause.lines(names)]


def _deed(event: Any, names: Mapping[str, str], announced: Collection[str]) -> _Cause | None:
    if isinstance(event, events.AbilityUsed) and event.ability in announced:
        return _Cause(f"{names[event.unit]}: {narration.news(event, announced)}", event.unit)
    if isinstance(event, events.AbilityUsed):
        return _Cause(_("{unit} uses {ability}").format(unit=names[event.unit], ability=_(event.title)), event.unit)
    if isinstance(event, events.ItemUsed):
        return _Cause(_("{unit} drinks {potion}").format(unit=names[event.unit], potion=_(event.title)), event.unit)
    if isinstance(event, events.Hit) and event.unit and event.cause in ("blow", "shot"):
        return _Cause(names[event.unit], event.unit)
    return None


def _effect(event: Any) -> tuple[str, str] | None:
    """Whom it touches and how, if it can be part of an attack, an ability or a potion."""
    if isinstance(event, events.Hit) and event.cause not in ("retaliation", *_TICKS):
        why = _("its price") if event.cause == "life_cost" else field_news.mishap(event)
        return event.target, f"{why} ({narration.losses(event)})" if why else narration.losses(event)
    if isinstance(event, events.StatusGained) and event.status.name not in _STANCES:
        return event.unit, words.status_name(event.status.name).lower()
    healed = isinstance(event, events.Healed) and event.cause != "life_steal"
    moved = isinstance(event, events.Moved) and event.gait != "walk"
    if healed or moved or isinstance(event, events.Mended | events.Recharged):
        return event.unit, narration.news(event, ()) or ""
    return None


def _passive_behind(event: Any, deed: _Cause | None, fallen: Collection[str]) -> str | None:
    """After a death, a status that the one who acts has not given. An older dose may lend it its own source."""
    if not (fallen and isinstance(event, events.StatusGained)):
        return None
    if deed and event.status.source == deed.by and deed.by not in fallen:
        return None
    trait = _SET_OFF_BY_A_DEATH.get(event.status.name)
    return next((_(it.title) for it in stock_catalogue().passives.values() if it.trait == trait), None)


def _by_itself(event: Any, names: Mapping[str, str], announced: Collection[str]) -> str | None:
    if isinstance(event, events.StatusGained) and event.status.name in _STANCES:
        return _(_STANCES[event.status.name]).format(unit=names[event.unit])
    if isinstance(event, _SENTENCES):
        return f"{names[event.unit]} {narration.news(event, announced)}"
    involved = getattr(event, "unit", None), getattr(event, "target", None)
    return narration.log_line(event, {name: names[name] for name in involved if name}, announced)

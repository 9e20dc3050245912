"""The sums behind a forecast: how each damage comes about, and how a change of life adds up."""

from collections.abc import Mapping

from components.hex_battle.events import Damage, Hit, Modifier
from components.hex_battle.view import Forecast
from game.locale import N_, _, pgettext
from game.screens.hex_battle.wording import words
from systems.hex_battle.ledger import Cause, life_parts

_MOST_FORMULAS = 2
_MODIFIERS: Mapping[Modifier, str] = {
    "stamina": N_("full run"),
    "steady_aim": N_("steady aim"),
    "long_range": N_("long range"),
    "point_blank": N_("point blank"),
    "ambush": N_("ambush"),
    "executioner": N_("wounded target"),
    "cover": N_("target in cover"),
    "downhill": N_("downhill"),
    "uphill": N_("uphill"),
}
CAUSES: Mapping[Cause, str] = {
    "blow": N_("blow"),
    "shot": N_("shot"),
    "retaliation": N_("retaliation"),
    "ability": N_("hit"),
    "burning": N_("fire"),
    "poisoned": N_("poison"),
    "life_cost": N_("its price"),
    "ground": N_("harmful ground"),
    "collision": N_("collision"),
    "healing": N_("healing"),
    "life_steal": N_("life steal"),
    "regeneration": N_("healing"),
    "shield": N_("stopped by shield"),
    "armor": N_("stopped by armor"),
}


def sums(outcome: Forecast, name: str) -> list[str]:
    """The lines under a unit's fate. The last comes to its change of life, unless a lone healing says it all."""
    hits = [event for event in outcome.events if isinstance(event, Hit) and event.target == name]
    lines = [factors(hit.damage) for hit in hits[:_MOST_FORMULAS] if hit.damage]
    parts = life_parts(outcome, name)
    if len(parts) > 1 or (parts and not lines and parts[0][0] != "healing"):
        lines.append(_added_up(parts))
    return lines


def _added_up(parts: list[tuple[Cause, int]]) -> str:
    felt = [(cause, amount) for cause, amount in parts if cause != "overkill"]
    text = " · ".join(f"{_(CAUSES[cause])} {words.signed(amount)}" for cause, amount in felt)
    if len(felt) > 1:
        total = sum(amount for _cause, amount in felt)
        text = f"{text} = {words.signed(total) if total else 0}"
    if felt == parts:
        return text
    life = -sum(amount for _cause, amount in parts)
    return _("{damage}, but it has only {life} life to lose").format(damage=text, life=life)


def factors(damage: Damage) -> str:
    """Every factor of the formula that is not neutral, and the skills in any case."""
    skills = _("attack {attack} v defense {defense}").format(attack=damage.attack, defense=damage.defense)
    parts = [
        _("base {damage}").format(damage=damage.base),
        _times(100 + 10 * damage.delta, skills),
        _times(damage.efficiency, _("efficiency")) if damage.efficiency != 100 else "",
        _times(100 - damage.resistance, words.resistance(damage.resistance)) if damage.resistance else "",
        _times(100 + damage.modifier, named) if (named := _modifiers(damage)) else "",
    ]
    return f"{' '.join(filter(None, parts))} = {damage.total} ({_(words.DAMAGE_TYPES[damage.damage_type])})"


def _times(percent: int, why: str) -> str:
    factor = f"{percent / 100:g}".replace(".", pgettext("decimal mark", "."))
    return f"× {factor} ({why})"


def _modifiers(damage: Damage) -> str:
    """They make one factor: they are added up, and the sum has a floor."""
    named = ", ".join(f"{_(_MODIFIERS[name])} {words.percent(share)}" for name, share in damage.modifiers if share)
    if sum(share for _name, share in damage.modifiers) == damage.modifier:
        return named
    return _("{modifiers}, at worst {share}").format(modifiers=named, share=words.percent(damage.modifier))

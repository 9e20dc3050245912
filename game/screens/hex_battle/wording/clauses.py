"""One effect as a clause of a sentence."""

from collections.abc import Mapping
from typing import assert_never

from components.hex_battle import content
from components.hex_battle.content import DamageType, StatusName, UnitEffect
from game.hud.phrase import Phrase, joined
from game.locale import N_, _, ngettext
from game.screens.hex_battle.wording import words
from game.screens.hex_battle.wording.glossary import say
from game.screens.hex_battle.wording.targets import Whom, hexes

_DAMAGE: Mapping[DamageType | None, str] = {
    None: N_("{amount} [damage:damage]"),
    "physical": N_("{amount} [physical:physical] [damage:damage]"),
    "hermetic": N_("{amount} [hermetic:hermetic] [damage:damage]"),
    "fire": N_("{amount} [fire:fire] [damage:damage]"),
    "cold": N_("{amount} [cold:cold] [damage:damage]"),
    "poison": N_("{amount} [poison:poison] [damage:damage]"),
}
_STATUSES: Mapping[StatusName, str] = {
    "burning": N_("sets {whom} [burning:burning] for {turns} ({amount} [damage:damage] a turn)"),
    "poisoned": N_("[poisoned:poisons] {whom} for {turns} ({amount} [damage:damage] a turn)"),
    "regenerating": N_("lets {whom} [regenerating:regenerate] {amount} [life:life] a turn for {turns}"),
    "chilled": N_("[chilled:chills] {whom} for {turns} (−{amount} [speed:speed])"),
    "hasted": N_("[hasted:hastes] {whom} for {turns} (+{amount} [speed:speed])"),
    "stunned": N_("[stunned:stuns] {whom} for {turns}"),
    "exhausted": N_("[exhausted:exhausts] {whom} for {turns}"),
    "rooted": N_("[rooted:roots] {whom} for {turns}"),
    "taunted": N_("[taunted:taunts] {whom} for {turns}"),
    "hidden": N_("[hidden:hides] {whom} for {turns}"),
    "shielded": N_("[shielded:shields] {whom} from the next {amount} [damage:damage] for {turns}"),
    "evasive": N_("makes {whom} [evasive:evasive] for {turns} (+{amount}% to [evade:evade])"),
    "inspired": N_("[inspired:inspires] {whom} for {turns} (+{amount} [attack:attack])"),
    "weakened": N_("[weakened:weakens] {whom} for {turns} (−{amount} [attack:attack])"),
    "fortified": N_("[fortified:fortifies] {whom} for {turns} (+{amount} [defense:defense])"),
    "exposed": N_("[exposed:exposes] {whom} for {turns} (−{amount} [defense:defense])"),
    "defending": N_("keeps {whom} [defending:defending] for {turns} (+{amount} [defense:defense])"),
    "poised": N_("makes {whom} [poised:poised] for {turns} (+{amount} [attack:attack])"),
}
_GIVEN_TO: tuple[StatusName, ...] = (
    "regenerating",
    "shielded",
    "evasive",
    "inspired",
    "exposed",
    "defending",
    "poised",
)
"""Their clauses take the indirect object."""


def clause(effect: UnitEffect, whom: Whom, damage: int | None) -> Phrase:
    """With the user's `damage`, a hit is given as a number and not as a share."""
    match effect:
        case content.Harm():
            return _hit(effect, whom, damage)
        case content.Heal():
            return say(_("heals {whom} for {amount} [life:life]"), whom=whom.indirect, amount=effect.amount)
        case content.Mend():
            return say(_("repairs {amount} [armor:armor] for {whom}"), whom=whom.indirect, amount=effect.amount)
        case content.Recharge():
            return say(_("gives {whom} {charges}"), whom=whom.indirect, charges=charges(effect.amount))
        case content.Push():
            text = (
                _("[pull:pulls] {whom} closer by {hexes}") if effect.pull else _("[push:pushes] {whom} back by {hexes}")
            )
            return say(text, whom=whom.direct, hexes=hexes(effect.hexes))
        case content.Inflict():
            return _lasting(effect.status, whom, effect.turns, effect.amount)
        case content.Taunt():
            return _lasting("taunted", whom, effect.turns)
        case content.Stealth():
            return _lasting("hidden", whom, effect.turns)
        case content.Cleanse():
            return say(_("rids {whom} of [harmful:harmful statuses]"), whom=whom.direct)
        case _:
            assert_never(effect)


def charges(count: int) -> Phrase:
    return say(ngettext("{count} [charges:charge]", "{count} [charges:charges]", count), count=count)


def damage_of(kind: DamageType | None, amount: int | str) -> Phrase:
    return say(_(_DAMAGE[kind]), amount=amount)


def _hit(harm: content.Harm, whom: Whom, damage: int | None) -> Phrase:
    share = _("{number}%").format(number=harm.efficiency)
    amount = share if damage is None else max(1, (damage * harm.efficiency + 50) // 100)
    hit = say(_("hits {whom} for {damage}"), whom=whom.indirect, damage=damage_of(harm.damage_type, amount))
    return joined(" ", [hit, say(_("[pierce:through armor]")) if harm.pierce else ""])


def _lasting(name: StatusName, whom: Whom, turns: int, amount: int = 0) -> Phrase:
    target = whom.indirect if name in _GIVEN_TO else whom.direct
    return say(_(_STATUSES[name]), whom=target, turns=words.turns(turns), amount=amount)

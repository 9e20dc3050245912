"""The account in words: the battle's deed, and what became of a unit."""

from game.locale import _, ngettext
from game.screens.hex_battle.account.tally import HeaviestBlow, Score
from game.screens.hex_battle.wording.words import name_and_side, unit_name


def deed(hero: Score) -> str:
    if hero.healed > hero.dealt:
        text = _("{unit} kept the squad standing, and healed {healed} life.")
    elif hero.kills:
        text = ngettext(
            "{unit} felled {kills} foe and dealt {dealt} damage.",
            "{unit} felled {kills} foes and dealt {dealt} damage.",
            hero.kills,
        )
    else:
        text = _("{unit} led the fight, and dealt {dealt} damage.")
    return text.format(unit=unit_name(hero.unit), healed=hero.healed, kills=hero.kills, dealt=hero.dealt)


def heaviest_blow(blow: HeaviestBlow) -> str:
    name = name_and_side if blow.unit.profile.title == blow.target.profile.title else unit_name
    text = _("The heaviest blow: {unit} → {target}, {damage} damage.")
    return text.format(unit=name(blow.unit), target=name(blow.target), damage=blow.damage)


def fate(record: Score) -> str:
    if killer := record.fell_to:
        return _("Fell to {unit}").format(
            unit=(name_and_side if killer.side == record.unit.side else unit_name)(killer)
        )
    if record.fell_in:
        return _("Fell in round {round}").format(round=record.fell_in)
    return _("Got away") if record.escaped else _("Still standing")

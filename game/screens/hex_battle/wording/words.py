"""The Hex Battle's content in the player's words. The screens and the manual's reference both use them."""

from collections.abc import Iterable, Mapping

from components.hex_battle.content import DamageType, Role, StatusName, Style
from components.hex_battle.state import Status, Unit
from game.content.hex_battle import stock_catalogue
from game.locale import N_, _, ngettext
from systems.hex_battle.combat import RANGES
from systems.hex_battle.damage import FULL_RANGE

ROLES: Mapping[Role | None, str] = {
    "tank": N_("Tank"),
    "bruiser": N_("Bruiser"),
    "skirmisher": N_("Skirmisher"),
    "assassin": N_("Assassin"),
    "support": N_("Support"),
    "specialist": N_("Specialist"),
    None: N_("Fighter"),
}
STYLES: Mapping[Style, str] = {"melee": N_("melee"), "hybrid": N_("hybrid"), "ranged": N_("ranged")}
_RANGES: Mapping[Style, str] = {
    "melee": N_("the next hex"),
    "hybrid": N_("shoots up to {most} hexes"),
    "ranged": N_("anywhere, weaker beyond {full}"),
}
DAMAGE_TYPES: Mapping[DamageType, str] = {
    "physical": N_("physical"),
    "hermetic": N_("hermetic"),
    "fire": N_("fire"),
    "cold": N_("cold"),
    "poison": N_("poison"),
}
STATS = {
    "life": N_("Life"),
    "armor": N_("Armor"),
    "damage": N_("Damage"),
    "attack": N_("Attack"),
    "defense": N_("Defense"),
    "speed": N_("Speed"),
    "initiative": N_("Initiative"),
    "charges": N_("Charges"),
}
STATUSES: Mapping[StatusName, tuple[str, str]] = {
    "burning": (N_("Burning"), N_("Takes {amount} fire damage as its turn starts.")),
    "poisoned": (N_("Poisoned"), N_("Takes {amount} poison damage as its turn starts.")),
    "regenerating": (N_("Regenerating"), N_("Regains {amount} life as its turn starts.")),
    "chilled": (N_("Chilled"), N_("Speed −{amount}.")),
    "hasted": (N_("Hasted"), N_("Speed +{amount}.")),
    "stunned": (N_("Stunned"), N_("Loses its turn.")),
    "exhausted": (N_("Exhausted"), N_("Loses its turn.")),
    "rooted": (N_("Rooted"), N_("Cannot move.")),
    "taunted": (N_("Taunted"), N_("May single out nobody but its taunter.")),
    "hidden": (N_("Hidden"), N_("The enemy cannot see it until it attacks, is walked into, or is caught in an area.")),
    "shielded": (N_("Shielded"), N_("The shield takes the next {amount} damage.")),
    "evasive": (N_("Evasive"), N_("+{amount}% chance to evade a basic attack.")),
    "inspired": (N_("Inspired"), N_("Attack +{amount}.")),
    "weakened": (N_("Weakened"), N_("Attack −{amount}.")),
    "fortified": (N_("Fortified"), N_("Defense +{amount}.")),
    "exposed": (N_("Exposed"), N_("Defense −{amount}.")),
    "defending": (N_("Defending"), N_("Defense +{amount}, and a chance to block a basic attack.")),
    "poised": (N_("Poised"), N_("Attack +{amount}.")),
}


def unit_name(unit: Unit) -> str:
    return f"{_(unit.profile.title)} {unit.number}" if unit.number else _(unit.profile.title)


def telling_mark(unit: Unit, units: Iterable[Unit]) -> str:
    """What tells it from a friend that looks the same: its number, or the initial of its own name."""
    if unit.number:
        return str(unit.number)
    alike = [it.name for it in units if (it.side, it.profile.kind) == (unit.side, unit.profile.kind)]
    if unit.name != unit.profile.title or len(alike) < 2:
        return ""
    return unit.name[: 1 + any(it != unit.name and it[0] == unit.name[0] for it in alike)]


def name_and_side(unit: Unit) -> str:
    return (_("{unit} (Blue)") if unit.side == "blue" else _("{unit} (Red)")).format(unit=unit_name(unit))


def rank_text(role: Role | None, tier: int, style: Style) -> str:
    rank = f" {'I' * tier}" if role else ""
    return f"{_(ROLES[role])}{rank} · {_(STYLES[style])}"


def range_text(style: Style) -> str:
    """How far the basic attack goes."""
    return _(_RANGES[style]).format(most=RANGES[style], full=FULL_RANGE)


def status_name(name: StatusName) -> str:
    return _(STATUSES[name][0])


def status_meaning(status: Status) -> str:
    sentences, before = [_(STATUSES[status.name][1]).format(amount=status.amount)], status.turns
    for dose in (it for it in status.weaker if it.amount):
        text = _("After that, only {amount} ({turns}).")
        sentences.append(text.format(amount=dose.amount, turns=turns(dose.turns - before)))
        before = dose.turns
    return " ".join(sentences)


def duration(status: Status) -> str:
    return turns(status.turns) if status.turns else _("this turn")


def status_title(status: Status) -> str:
    return f"{status_name(status.name)} ({duration(status)})"


def turns(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count).format(count=count)


def by_damage_type(shares: Mapping[DamageType, int]) -> str:
    return ", ".join(f"{_(DAMAGE_TYPES[kind])} {percent(share)}" for kind, share in shares.items() if share)


def damage_taken(resist: Mapping[DamageType, int]) -> str:
    """Resistances by what they do to the damage, so that a card has the same sign as a forecast."""
    return by_damage_type({kind: -share for kind, share in resist.items()})


def resistance_line(resist: Mapping[DamageType, int]) -> str:
    return f"{_('Damage taken')}: {damage_taken(resist)}" if any(resist.values()) else ""


def resistance(share: int) -> str:
    return f"{_('resistance') if share > 0 else _('weakness')} {percent(-share)}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(share: int) -> str:
    return _("{number}%").format(number=signed(share))


def ground_name(tile: str) -> str:
    """An effect holds only the id of its ground, which has to do for a player's own kind."""
    stock = stock_catalogue().tiles.get(tile)
    return _(stock.title).lower() if stock else tile.replace("_", " ")

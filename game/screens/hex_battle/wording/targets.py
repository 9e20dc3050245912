"""Whom an ability or a potion acts on, as the object of a sentence."""

from typing import NamedTuple

from components.hex_battle.content import Ability, Item
from game.locale import _, ngettext, pgettext
from systems.hex_battle.targeting import is_hostile


class Whom(NamedTuple):
    """English has one form for both; Czech has the accusative and the dative."""

    direct: str
    indirect: str


def hexes(count: int) -> str:
    return ngettext("{count} hex", "{count} hexes", count).format(count=count)


def within(count: int) -> str:
    return ngettext("within {count} hex", "within {count} hexes", count).format(count=count)


def user_of(entry: Ability | Item) -> Whom:
    if isinstance(entry, Item):
        return Whom(_("the drinker"), pgettext("to whom", "the drinker"))
    return Whom(_("itself"), pgettext("to whom", "itself"))


def is_aimed_at_an_area(entry: Ability | Item) -> bool:
    return isinstance(entry, Ability) and entry.target != "self" and (entry.radius > 0 or entry.target == "area")


def first_mention(entry: Ability | Item) -> Whom:
    if isinstance(entry, Item) or (entry.target == "self" and not entry.radius):
        return user_of(entry)
    if entry.target == "self" and entry.affects != "enemies" and not is_hostile(entry):
        whom, place = _crowd(entry, with_user=True), within(entry.radius)
    elif entry.target == "self":
        whom, place = _crowd(entry), within(entry.radius)
    elif is_aimed_at_an_area(entry):
        around = _("{within} of that spot").format(within=within(entry.radius))
        whom, place = _crowd(entry), around if entry.radius else _("on that spot")
    else:
        whom = {
            "enemy": Whom(_("an enemy"), pgettext("to whom", "an enemy")),
            "ally": Whom(_("a friend"), pgettext("to whom", "a friend")),
            "hex": Whom(_("whoever stands"), pgettext("to whom", "whoever stands")),
        }[entry.target]
        place = _("next to it") if entry.range == 1 else _("up to {hexes} away").format(hexes=hexes(entry.range))
    return Whom(f"{whom.direct} {place}", f"{whom.indirect} {place}")


def later_mention(entry: Ability | Item) -> Whom:
    if isinstance(entry, Item):
        return Whom(pgettext("the drinker", "it"), pgettext("to the drinker", "it"))
    if entry.radius or entry.target == "area":
        return Whom(_("them"), pgettext("to whom", "them"))
    return user_of(entry) if entry.target == "self" else Whom(_("it"), pgettext("to whom", "it"))


def _crowd(ability: Ability, with_user: bool = False) -> Whom:
    if ability.affects == "enemies":
        return Whom(_("all enemies"), pgettext("to whom", "all enemies"))
    if ability.affects == "all":
        return Whom(_("friend and foe"), pgettext("to whom", "friend and foe"))
    if with_user:
        return Whom(_("itself and all friends"), pgettext("to whom", "itself and all friends"))
    return Whom(_("all friends"), pgettext("to whom", "all friends"))

"""What a player's gear, relics, events, encounters and bosses must hold to, beyond their shape."""

from collections.abc import Iterator
from typing import Any

from components.campaign.content import BLACKSMITH, Content, Gear, Lore
from components.campaign.customs import Customs, Relic
from components.campaign.dilemmas import ANY, Consequence, Dilemma, Option
from components.campaign.encounters import Encounter
from game.content.catalogue_check import Fault, faults_of, unknown_names
from game.content.encounter_check import encounter_faults
from systems.campaign.decks import bosses_of, encounters_of
from systems.campaign.foes import posts_of
from systems.hex_battle.opening.quick_battle import for_hire

_NAME = "{name}"


def faults_in(section: str, entry: Any, content: Content) -> Iterator[Fault]:
    """Of an entry of any section."""
    if isinstance(entry, Gear):
        yield from _of_gear(entry, content)
    elif isinstance(entry, Relic):
        yield from unknown_names("passives", "passive", entry.passives, content.catalogue.passives)
        if not entry.passives and entry.customs == Customs():
            yield (), "a relic must change something: give it passives or customs"
        for key in (it for it in ("omens", "unknown") if getattr(entry.customs, it)):
            yield ("customs", key), "that is settled as the road is laid, so no relic can change it"
    elif isinstance(entry, Dilemma):
        yield from _of_event(entry, content)
    elif isinstance(entry, Encounter):
        yield from encounter_faults(entry, section == "bosses", content)
        for key, posts in ("foes", posts_of(entry)), ("allies", entry.allies):
            for index, post in enumerate(posts):
                yield from _within((key, index), _of_marks(content.lore, needs=post.needs, unless=post.unless))
    else:
        yield from faults_of(entry, content.catalogue)


def outcomes_of(event: Dilemma) -> list[Consequence]:
    return [it for option in event.options for it in (option.then, option.otherwise) if it]


def _of_gear(gear: Gear, content: Content) -> Iterator[Fault]:
    yield from unknown_names("ability", "ability", [gear.ability], content.catalogue.abilities)
    yield from unknown_names("boost", "passive", gear.boost.passives, content.catalogue.passives)
    if gear.ability and gear.slot != "charm":
        yield ("ability",), "only a charm can give an ability"


def _of_marks(lore: Lore, **marks: str | None) -> Iterator[Fault]:
    for key, mark in marks.items():
        if mark:
            givers = [*(it for event in lore.events.values() for it in outcomes_of(event))]
            battles = (encounters_of(lore) | bosses_of(lore)).values()
            given = dict.fromkeys([*(it.mark for it in givers if it.mark), *(it.mark for it in battles if it.mark)])
            yield from unknown_names(key, "mark", [mark], given)


def _of_event(event: Dilemma, content: Content) -> Iterator[Fault]:
    yield from unknown_names("regions", "region", event.regions, content.lore.regions)
    yield from _of_marks(content.lore, needs=event.needs)
    if _NAME in event.description and not event.subject:
        yield ("description",), _needs_a_subject(_NAME)
    for index, option in enumerate(event.options):
        yield from _within(("options", index), _of_option(option, event, content))
    last = event.options[-1]
    if last.price or last.role or any(it and (it.fight or it.leaves) for it in (last.then, last.otherwise)):
        cause = "the last option is taken by whoever travels on, so it can have no price, role, fight or leaving"
        yield ("options", len(event.options) - 1), cause


def _of_option(option: Option, event: Dilemma, content: Content) -> Iterator[Fault]:
    if (option.odds < 100) != bool(option.otherwise):
        yield ("odds" if option.odds < 100 else "otherwise",), "odds under 100 and 'otherwise' go together; give both"
    if _NAME in option.title and not event.subject:
        yield ("title",), _needs_a_subject(_NAME)
    for key, outcome in ("then", option.then), ("otherwise", option.otherwise):
        if outcome:
            yield from _within((key,), _of_outcome(outcome, event, content))


def _of_outcome(outcome: Consequence, event: Dilemma, content: Content) -> Iterator[Fault]:
    lore, recruits = content.lore, [BLACKSMITH, *(kind.id for kind in for_hire(content.catalogue))]
    named: dict[str, tuple[str, Any]] = {
        "perk": ("perk", lore.perks),
        "injury": ("injury", lore.injuries),
        "relic": ("relic", lore.relics),
        "gear": ("gear", lore.gear),
        "potion": ("potion", content.catalogue.items),
        "recruit": ("kind", recruits),
    }
    for key, (what, known) in named.items():
        yield from unknown_names(key, what, [getattr(outcome, key)], dict.fromkeys((*known, ANY)))
    yield from unknown_names("fight", "encounter", [outcome.fight], encounters_of(lore))
    uses = (
        ("text", _NAME, _NAME in outcome.text),
        ("on", 'on = "subject"', outcome.on == "subject"),
        ("leaves", "leaves", outcome.leaves),
    )
    yield from (((key,), _needs_a_subject(what)) for key, what, used in uses if used and not event.subject)


def _needs_a_subject(what: str) -> str:
    return f'{what} means a member of the squad, so the event needs a subject, such as subject = "anyone"'


def _within(place: tuple[str | int, ...], faults: Iterator[Fault]) -> Iterator[Fault]:
    return (((*place, *inner), cause) for inner, cause in faults)

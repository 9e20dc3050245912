"""What an ability, a potion or a passive does, in plain sentences built from its data."""

from collections.abc import Iterator, Sequence

from components.hex_battle import content
from components.hex_battle.content import Ability, Item, Passive
from game.content.hex_battle import stock_catalogue
from game.hud.phrase import Phrase, described, joined, marked
from game.locale import _, ngettext
from game.screens.hex_battle.wording import targets, words
from game.screens.hex_battle.wording.clauses import charges, clause
from game.screens.hex_battle.wording.glossary import say, term
from game.screens.hex_battle.wording.traits import TRAITS


def of_effects(entry: Ability | Item, advanced: bool = True, damage: int | None = None) -> Phrase:
    """The classic rules announce nothing and leave no ground. `damage` is the user's, if it is known who that is."""
    aim = ""
    if isinstance(entry, Ability) and targets.is_aimed_at_an_area(entry):
        aim = _("Aims up to {hexes} away.").format(hexes=targets.hexes(entry.range))
    deeds = listed(list(_clauses(entry, advanced, damage)))
    return joined(" ", [aim, sentence(deeds), *_remarks(entry, advanced)])


def of_passive(passive: Passive) -> Phrase:
    amount = passive.amount
    often = _("Uses in a battle, for the whole side: {count}.").format(count=amount)
    return say(
        _(TRAITS[passive.trait]),
        amount=amount,
        charges=charges(amount),
        hexes=targets.hexes(amount),
        rounds=ngettext("{count} round", "{count} rounds", amount).format(count=amount),
        times=_("Once a battle, for the whole side.") if amount == 1 else often,
    )


def named(entry: Ability | Item | Passive, advanced: bool = True, damage: int | None = None) -> Phrase:
    """Its title, with what it does as that word's meaning."""
    text = of_passive(entry) if isinstance(entry, Passive) else of_effects(entry, advanced, damage)
    cost = say(_("Costs {charges}."), charges=charges(entry.cost)) if isinstance(entry, Ability) else ""
    return marked(described(_(entry.title), joined(" ", [text, cost])))


def listed(phrases: Sequence[Phrase]) -> Phrase:
    return joined(f" {_('and')} ", [joined(", ", phrases[:-1]), *phrases[-1:]])


def sentence(phrase: Phrase) -> Phrase:
    return joined("", [phrase.capitalised(), "."]) if phrase else phrase


def _clauses(entry: Ability | Item, advanced: bool, damage: int | None) -> Iterator[Phrase]:
    whom = targets.first_mention(entry)
    one_unit = isinstance(entry, Ability) and entry.target in ("enemy", "ally") and not entry.radius
    for index, effect in enumerate(entry.effects):
        if isinstance(effect, content.Dash) and one_unit:
            yield say(_("[leap:leaps] to {whom}"), whom=whom.indirect)
            whom = targets.later_mention(entry)
        elif isinstance(effect, content.Dash):
            yield say(_("[leap:leaps] {where}"), where=_place(entry, _("to an empty hex {within}")))
        elif isinstance(effect, content.Summon):
            place = _place(entry, _("onto an empty hex {within}"))
            again = effect in entry.effects[:index]
            text = _("[summon:summons] another") if again else _("[summon:summons] a helper ({unit}) {where}")
            yield say(text, unit=_helper(effect.kind), where=place)
        elif isinstance(effect, content.Leave):
            rounds = ngettext("{count} round", "{count} rounds", effect.rounds).format(count=effect.rounds)
            ground = marked(term("ground"), words.ground_name(effect.tile))
            if advanced:
                yield say(_("leaves {ground} there for {rounds}"), ground=ground, rounds=rounds)
        elif effect.on == "self":
            yield clause(effect, targets.user_of(entry), damage)
        else:
            yield clause(effect, whom, damage)
            whom = targets.later_mention(entry)


def _place(entry: Ability | Item, empty_hex: str) -> str:
    if isinstance(entry, Item) or entry.target == "self":
        return _("nearby")
    return _("there") if targets.is_aimed_at_an_area(entry) else empty_hex.format(within=targets.within(entry.range))


def _helper(kind: str) -> str:
    """An effect holds only the id of its kind, which has to do for a player's own."""
    stock = stock_catalogue().units.get(kind)
    return _(stock.title) if stock else kind.replace("_", " ")


def _remarks(entry: Ability | Item, advanced: bool) -> Iterator[Phrase]:
    for harm in (it for it in entry.effects if isinstance(it, content.Harm) and it.drain):
        yield say(_("[drain:Drains] {share}% of the [life:life] taken."), share=harm.drain)
    if isinstance(entry, Item):
        return
    if entry.below:
        yield say(_("Works only on a target below {share}% [life:life]."), share=entry.below)
    if entry.announced and advanced:
        yield say(_("It is [announced:announced] a turn ahead."))
    if entry.life_cost:
        yield say(_("Costs the user {amount} [life:life]."), amount=entry.life_cost)
    if entry.exhausts:
        yield say(_("Leaves the user [exhausted:exhausted]."))

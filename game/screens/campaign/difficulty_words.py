"""All that a difficulty does, worded from its data so that the two cannot part."""

from collections.abc import Iterator

from components.campaign.content import Content, Difficulty, Lore
from game.hud.phrase import Phrase
from game.locale import N_, _, ngettext
from game.screens.campaign import boost_cards
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.glossary import say

_NUMERALS = "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"
_ENEMIES = {
    "recruit": N_("The enemy blunders in most of its turns."),
    "veteran": N_("The enemy errs now and then."),
    "expert": N_("The enemy never errs."),
    "master": N_("The enemy never errs, and thinks ahead."),
}


def numeral(terms: Difficulty, lore: Lore) -> str:
    """Of a rank."""
    number = [it.id for it in lore.difficulties.values() if it.above].index(terms.id)
    return _NUMERALS[number] if number < len(_NUMERALS) else str(number + 1)


def full_title(terms: Difficulty, lore: Lore) -> str:
    if not terms.above:
        return _(terms.title)
    return _("Rank {numeral}: {title}").format(numeral=numeral(terms, lore), title=_(terms.title))


def all_it_does(terms: Difficulty, content: Content) -> list[Phrase]:
    return [*_usual_terms(terms), *_rules(terms, content)]


def what_it_adds(terms: Difficulty, content: Content) -> list[Phrase]:
    """To the one that it is above."""
    if not terms.above:
        return []
    below = set(map(str, all_it_does(content.lore.difficulties[terms.above], content)))
    return [it for it in all_it_does(terms, content) if str(it) not in below]


def _usual_terms(terms: Difficulty) -> Iterator[Phrase]:
    yield say(_(_ENEMIES[terms.opponent]))
    if terms.opponent in ("recruit", "veteran"):
        yield say(_("Leaders and bosses do not."))
    if terms.power < 100:
        yield say(_("Foes are weaker: {share}% less life and damage."), share=100 - terms.power)
    elif terms.power > 100:
        yield say(_("Foes are stronger: {share}% more life and damage."), share=terms.power - 100)
    if terms.gold < 100:
        yield say(_("Battles pay {share}% less gold."), share=100 - terms.gold)
    elif terms.gold > 100:
        yield say(_("Battles pay {share}% more gold."), share=terms.gold - 100)
    if terms.fallen_return:
        yield say(_("After a victory the fallen return with {share}% of their life."), share=terms.fallen_return)
    else:
        yield say(_("The fallen stay dead."))
    if count := terms.retries:
        yield say(
            ngettext("{count} lost battle may be fought again.", "{count} lost battles may be fought again.", count),
            count=count,
        )
        yield say(_("A draw counts as lost."))
    else:
        yield say(_("A lost battle ends the run. A draw counts as lost."))


def _rules(terms: Difficulty, content: Content) -> Iterator[Phrase]:
    own, usual = terms.customs, content.lore.customs
    if own.omens:
        every = usual.omens + own.omens >= 100
        yield say(
            _("An omen hangs over every battle but the first, and those with a boss.")
            if every
            else _("Omens come more often.")
        )
    if own.unknown:
        every = usual.unknown + own.unknown >= 100
        yield say(
            _("No battle or resting place is known from afar, but for the first battle and the bosses.")
            if every
            else _("Fewer stops are known from afar.")
        )
    if own.rewards:
        text = _("Rewards to choose from: {count} in place of {usual}.")
        yield say(text, count=usual.rewards + own.rewards, usual=usual.rewards)
    if own.injury_chance or own.injury_below:
        below, chance = usual.injury_below + own.injury_below, usual.injury_chance + own.injury_chance
        always = _("A fighter brought below {below}% of its life always takes an injury.")
        often = _("A fighter brought below {below}% of its life has a {chance}% chance of an injury.")
        yield say(
            always if chance >= 100 else often if chance > 0 else _("Nobody is injured in battle."),
            below=below,
            chance=chance,
        )
    if gains := boost_cards.gains_of(terms.foes):
        yield say(_("Every foe has {gains}."), gains=sentences.listed(gains))
    for name in terms.foes.passives:
        passive = content.catalogue.passives[name]
        yield say(
            _("Every foe has {passive}. {rule}"), passive=sentences.named(passive), rule=sentences.of_passive(passive)
        )

"""The cards of abilities, potions and passives."""

from components.hex_battle import content
from components.hex_battle.content import HARMFUL, Ability, Item, Passive
from game.content.hex_battle import stock_catalogue
from game.hud.card import Card
from game.hud.illustrations import has_illustration, illustration
from game.hud.phrase import joined
from game.hud.theme import rgb
from game.locale import _
from game.screens.hex_battle.wording import sentences
from game.screens.hex_battle.wording.clauses import charges
from game.screens.hex_battle.wording.glossary import say, word

_PASSIVE, _POTION = rgb("#7d6aa8"), rgb("#5a9470")


def ability_card(ability: Ability, advanced: bool = True, damage: int | None = None) -> Card:
    """`damage` is its user's, if it is known who that is."""
    kind = joined(" · ", [word("ability"), say(_("costs {charges}"), charges=charges(ability.cost))])
    text = sentences.of_effects(ability, advanced, damage)
    art = illustration(picture_of(ability))
    return Card(_(ability.title), art, kind, [text], flavour=_(ability.description), cost=ability.cost)


def potion_card(item: Item) -> Card:
    art, text = illustration(picture_of(item)), sentences.of_effects(item)
    return Card(_(item.title), art, word("potion"), [text], flavour=_(item.description), accent=_POTION)


def passive_card(passive: Passive) -> Card:
    """A stock passive's description would only repeat the sentence."""
    stock = any(it.description == passive.description for it in stock_catalogue().passives.values())
    flavour = "" if stock else passive.description.replace("{amount}", str(passive.amount))
    art, text = illustration(f"trait.{passive.trait}"), sentences.of_passive(passive)
    return Card(_(passive.title), art, word("passive"), [text], flavour=flavour, accent=_PASSIVE)


def picture_of(entry: Ability | Item) -> str:
    """Its own, or for a player's one that fits what it does."""
    own = f"potion.{entry.id}" if isinstance(entry, Item) else f"ability.{entry.family}"
    for name in f"ability.{entry.id}" if isinstance(entry, Ability) else own, own:
        if has_illustration(name):
            return name
    if isinstance(entry, Item):
        return "potion"
    match next((it for it in entry.effects if isinstance(it, content.Harm)), entry.effects[0]):
        case content.Harm(damage_type=damage_type):
            return f"effect.{damage_type or 'physical'}"
        case content.Inflict(status=status):
            return "effect.curse" if status in HARMFUL else "effect.help"
        case content.Dash() | content.Push() | content.Stealth():
            return "effect.motion"
        case content.Summon():
            return "effect.summon"
        case content.Taunt() | content.Leave():
            return "effect.curse"
        case content.Heal() | content.Mend() | content.Cleanse() | content.Recharge():
            return "effect.help"

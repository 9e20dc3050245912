"""Writes docs/reference.md from the stock content: `python -m docs.reference`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

from components.hex_battle.content import Kind, Passive, Tile, Trait
from game.content.campaign import stock_content
from game.content.figure_parts import SIDE, SKIN, stock_paints, stock_parts
from game.screens.campaign.gear_words import gear_text
from game.screens.campaign.relic_cards import relic_rule
from game.screens.hex_battle.wording import sentences, words

PAGE = Path(__file__).with_suffix(".md")
_UNIT_COLUMNS = (
    "",
    "Unit",
    "Role",
    "Cost",
    "Life",
    "Armor",
    "Damage",
    "Attack",
    "Defense",
    "Speed",
    "Initiative",
    "Charges",
    "Resists",
    "Abilities",
    "Passives",
)


def reference() -> str:
    content = stock_content()
    catalogue = content.catalogue
    factions = dict.fromkeys(
        sorted((kind.faction for kind in catalogue.units.values()), key=lambda it: it != "company")
    )
    families = [it.id for it in catalogue.abilities.values() if not it.version_of]
    tables = [
        *(
            _table(
                f"Units: {it}", _UNIT_COLUMNS, (_unit(kind) for kind in catalogue.units.values() if kind.faction == it)
            )
            for it in factions
        ),
        _table(
            "Abilities",
            ("Ability", "Charges", "What it does"),
            (
                (_named(it.title + " ★" * it.unique, it.id), it.cost, sentences.of_effects(it))
                for it in sorted(catalogue.abilities.values(), key=lambda it: families.index(it.family))
            ),
        ),
        _table(
            "Passives",
            ("Passive", "What it does"),
            ((_named(it.title, it.id), sentences.of_passive(it)) for it in catalogue.passives.values()),
        ),
        _table("Traits", ("Trait", "What it does with `amount = 3`"), map(_trait, get_args(Trait))),
        _table(
            "Ground",
            ("Ground", "Letter", "What it does"),
            ((_named(it.title, it.id), f"`{it.letter}`", _rule_of(it)) for it in catalogue.tiles.values()),
        ),
        _table(
            "Statuses",
            ("Status", "What it does"),
            ((f"`{name}`", text.format(amount="N")) for name, (_, text) in words.STATUSES.items()),
        ),
        _table(
            "Potions",
            ("Potion", "Price", "What it does"),
            ((_named(it.title, it.id), it.price, sentences.of_effects(it)) for it in catalogue.items.values()),
        ),
        _table(
            "Gear",
            ("Gear", "Price", "What it does"),
            ((_named(it.title, it.id), it.price, gear_text(it.id, content)) for it in content.lore.gear.values()),
        ),
        _table(
            "Relics",
            ("Relic", "What it does, for each of the squad"),
            ((_named(it.title, it.id), relic_rule(it, content)) for it in content.lore.relics.values()),
        ),
        _table("Omens", ("Omen", "What it does"), ((it.title, it.description) for it in content.lore.omens.values())),
        _table(
            "Temperaments",
            ("Temperament", "How it fights"),
            ((_named(it.title, it.id), it.description) for it in catalogue.temperaments.values()),
        ),
        _table("Parts of figures", ("Worn on", "Parts"), _parts()),
        _table("Paints of figures", ("Paints",), [(_listed((SIDE, SKIN, *stock_paints())),)]),
    ]
    about = "Written from the content by `python -m docs.reference`. Files use the names in `code`."
    about += " A ★ marks a unique ability, and a colon a version of a shared one. Numbers may change between releases."
    return "\n\n".join(["# Units, abilities and items", about, *tables]) + "\n"


def _unit(kind: Kind) -> Sequence[object]:
    catalogue = stock_content().catalogue
    return (
        f"![](images/units/{kind.id.removeprefix('stock:')}.png)",
        _named(kind.title, kind.id),
        words.rank_text(kind.role, kind.tier, kind.style),
        *(kind.cost, kind.life, kind.armor, f"{kind.damage} {kind.damage_type}"),
        *(kind.attack, kind.defense, kind.speed, kind.initiative, kind.charges),
        words.by_damage_type(kind.resist),
        ", ".join(map(_ability, kind.abilities)),
        ", ".join(catalogue.passives[name].title for name in kind.passives),
    )


def _trait(trait: Trait) -> Sequence[object]:
    return f"`{trait}`", sentences.of_passive(Passive(title=trait, trait=trait, amount=3))


def _parts() -> Iterable[Sequence[object]]:
    places = {name: "(builds)" if it.build else it.on.replace("_", " ") for name, it in stock_parts().items()}
    return ((place, _listed(it for it in places if places[it] == place)) for place in dict.fromkeys(places.values()))


def _listed(names: Iterable[str]) -> str:
    return " ".join(f"`{name}`" for name in names)


def _rule_of(tile: Tile) -> str:
    return tile.description.format(cost=tile.cost, cover=tile.cover, height=tile.height, harm=tile.harm)


def _ability(name: str) -> str:
    ability = stock_content().catalogue.abilities[name]
    return f"{ability.title} ({name.partition(':')[2]})" if ability.version_of else ability.title


def _named(title: str, id: str) -> str:
    return f"{title} `{id}`"


def _table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = (f"| {' | '.join(map(str, row))} |" for row in (columns, ["---"] * len(columns), *rows))
    return "\n".join([f"## {title}", "", *lines])


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")

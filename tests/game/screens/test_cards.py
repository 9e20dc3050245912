"""Cards: their sentences, their pictures, and the rule words on them."""

import dataclasses
import re
from typing import get_args

import polib
import pytest
from msgspec.structs import replace

from components.hex_battle import content as effects
from components.hex_battle.content import Ability, Item, StatusName, Trait
from game import locale
from game.content.hex_battle import stock_catalogue
from game.hud import illustrations
from game.hud.canvas import Canvas
from game.hud.card import CardFace
from game.hud.layout import Anchor
from game.hud.rect import Rect
from game.hud.room import fitted
from game.screens.base.hand import Hand
from game.screens.campaign import member_cards, wares
from game.screens.hex_battle.deck import faces
from game.screens.hex_battle.wording import glossary, meanings, sentences, words
from game.shell.meaning import word_at
from game.shell.notices import Notices
from systems.campaign.squad import newcomer
from tests.systems.campaign.runs import run

CATALOGUE = stock_catalogue()
RULE_WORDS = {
    "en": r"life|armor|damage|attack|defense|speed|initiative|charge|retaliat|root|fortif|stun|taunt|poison|burn|chill"
    r"|hast|hid(e|ing)|shield|evad|evas|inspir|weaken(?! its)|expos|exhaust|regenerat|block|push|pull|leap|summon"
    r"|drain|announc|fire|cold|hermetic|physical|melee|hybrid|ranged|level",
    "cs": r"život|zbroj|poškoz|útok|obran|rychlost|iniciativ|energi|odvet|spout|zocel|omráč|vyprovok|otráv|zapál|zmraz"
    r"|zrychl|[úu]kry|ochrán|uhn|hbit|zápal|oslabí(?<!neoslabí)|zranitel|vyčerp|hoj|vykr|odhod|přitáh|vyvol|vysaj"
    r"|ohláš|ohe?[ňn]|chlad|hermet|fyzick|zblízka|úroveň",
}
"""How each starts. None may stand on a card unmarked."""


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


@pytest.fixture(scope="module")
def content():
    return run().view("blue").content


def laid_out(card):
    return fitted(lambda room: Anchor(CardFace(card, 100, flavoured=False, width=190)), (1280, 720), 1)


@pytest.mark.parametrize(
    ("language", "name", "damage", "sentence"),
    [
        ("en", "hamstring", 35, "Hits an enemy up to 3 hexes away for 42 damage and roots it for 1 turn."),
        ("en", "hamstring", None, "Hits an enemy up to 3 hexes away for 120% damage and roots it for 1 turn."),
        ("en", "shield_wall", 1, "Fortifies itself and all friends within 1 hex for 2 turns (+3 defense)."),
        ("en", "sweep", 40, "Hits friend and foe within 1 hex for 40 damage and pushes them back by 1 hex."),
        ("en", "blood_price", 10, "Hits an enemy next to it for 17 damage. Costs the user 20 life."),
        ("cs", "rivets", 1, "Opraví spojenci vedle sebe zbroj o 50 a zocelí ho na 2 tahy (obrana +2)."),
        ("cs", "pounce", 40, "Přiskočí k nepříteli až 3 pole daleko a způsobí mu 44 poškození."),
    ],
)
def test_an_ability_is_a_plain_sentence(language, name, damage, sentence):
    locale.use_language(language)
    assert str(sentences.of_effects(CATALOGUE.abilities[name], damage=damage)) == sentence


def test_the_classic_rules_leave_no_ground_and_announce_nothing():
    flood = CATALOGUE.abilities["bile:flood"]
    advanced, classic = (str(sentences.of_effects(flood, it)) for it in (True, False))
    assert advanced.endswith("and leaves poison there for 2 rounds. It is announced a turn ahead.")
    assert classic.endswith("for 60% poison damage and poisons them for 2 turns (10 damage a turn).")


def test_gear_says_what_it_gives_and_whom_it_fits(content):
    said = {name: str(wares.gear_card(name, content).body[0]) for name in content.lore.gear}
    assert said["riveted_plates"] == "Gives its wearer +40 armor and +1 defense. Fits only a fighter with armor."
    assert said["plague_mask"] == "Its wearer takes 60% less poison damage and 25% less hermetic damage."
    assert said["hangmans_tool"].startswith("Gives its wearer +10% damage. Executioner: Deals 25% more damage")
    assert wares.gear_card("pitch_pots", content).body[0].terms[-1].meaning.endswith("Costs 2 charges.")


@pytest.mark.parametrize("language", RULE_WORDS)
def test_every_rule_word_on_every_stock_card_has_a_meaning(content, language):
    locale.use_language(language)
    cards = [
        *map(faces.ability_card, CATALOGUE.abilities.values()),
        *map(faces.passive_card, CATALOGUE.passives.values()),
        *map(faces.potion_card, CATALOGUE.items.values()),
        *(wares.gear_card(name, content) for name in content.lore.gear),
        *(member_cards.whole_card(newcomer("X", kind, 1, content), content) for kind in CATALOGUE.units),
    ]
    for card in cards:
        phrases = [card.kind, *(getattr(it, "phrase", it) for it in card.body)]
        for text, term in (part for it in phrases for part in getattr(it, "parts", ())):
            if term:
                assert len(term.meaning) > 10, (card.title, text)
                assert not re.search(r"[{}\[\]]", term.meaning + text), (card.title, text)
            elif text not in {locale._(it.title) for it in CATALOGUE.units.values()}:
                assert not re.search(rf"\b({RULE_WORDS[language]})|[{{\[]", text, re.IGNORECASE), (card.title, text)


def test_every_name_of_the_rules_has_a_meaning_and_czech_marks_the_same_words():
    assert {*words.STATS, *words.STATUSES, *words.DAMAGE_TYPES, *words.STYLES, *words.ROLES} - {None} == {
        *meanings.OF_NAMES
    }
    for entry in polib.pofile(str(locale.FOLDER / "cs" / "cards.po")):
        for czech in entry.msgstr_plural.values() or [entry.msgstr]:
            english, translated = (sorted(it[0] for it in glossary.MARK.findall(text)) for text in (entry.msgid, czech))
            assert english == translated, czech


def test_a_players_text_is_never_searched_for_rule_words():
    said = glossary.say("{name} is [rooted:held]", name="[stunned:x] {name} armor")
    assert (str(said), [it.title for it in said.terms]) == ("[stunned:x] {name} armor is held", ["Rooted"])


@pytest.mark.parametrize("target", ["self", "enemy", "ally", "hex", "area"])
def test_any_ability_of_a_players_gets_a_sentence_and_a_picture(target):
    every = [
        *(effects.Inflict(status=name, amount=2) for name in get_args(StatusName)),
        *(effects.Harm(efficiency=50, damage_type=kind) for kind in (None, *words.DAMAGE_TYPES)),
        *(effects.Dash(), effects.Summon(kind="mud_man"), effects.Leave(tile="tar"), effects.Recharge()),
    ]
    for effect in every:
        ability = Ability(id="mine", title="Mine", cost=1, target=target, range=2, effects=(effect,))
        for entry in ability, replace(ability, radius=1), Item(id="mine", title="Mine", effects=(effect,)):
            assert re.fullmatch(r"[A-Z][^{}\[\]]+\.", str(sentences.of_effects(entry)))
            assert illustrations.has_illustration(faces.picture_of(entry))


def test_each_stock_thing_has_a_picture_of_its_own_that_keeps_to_its_place(content):
    names = {
        *(f"ability.{it.family}" for it in CATALOGUE.abilities.values()),
        *(f"potion.{it}" for it in CATALOGUE.items),
        *(f"gear.{it}" for it in content.lore.gear),
        *(f"trait.{it}" for it in get_args(Trait)),
    }
    pictures, place = illustrations._table("pictures"), Rect(0, 0, 130, 104)
    assert len({pictures[name] for name in names}) == len(names)
    for name in pictures:
        canvas = Canvas()
        illustrations.illustration(name).paint(canvas, place)
        seen = [(x, y) for x, y, alpha in zip(*(canvas.numbers[at::7] for at in (0, 1, 6)), strict=True) if alpha]
        assert all(place.inset(-3).holds(it) for it in seen), name


def test_a_tap_near_a_rule_word_shows_its_meaning_beside_it_and_any_tap_puts_it_away():
    plan, notices = laid_out(faces.ability_card(CATALOGUE.abilities["hamstring"])), Notices()
    [roots] = [it.rect for it in plan.words if it.text == "roots"]
    assert not notices.takes_tap(plan, (roots.centre[0], roots.y - 120))
    assert notices.takes_tap(plan, (roots.centre[0], roots.bottom + 6))
    texts = {it.id: it for it in fitted(lambda room: notices.compose(room, plan), (1280, 720), 1).texts}
    assert texts["meaning_title"].lines == ("Rooted",)
    assert 0 < roots.y - texts["meaning"].rect.bottom < 30
    assert (notices.takes_tap(plan, (0, 0)), notices.meaning) == (True, None)


def test_the_middle_of_a_cards_button_is_on_no_rule_word_and_wrapped_words_are_tinted_in_place():
    plan = laid_out(dataclasses.replace(faces.ability_card(CATALOGUE.abilities["leeches"]), id="it", on_tap=print))
    button = next(it.rect for it in plan.controls if it.id == "it")
    assert [word_at(plan, it) for it in (button.centre, (button.centre[0], button.bottom - 1))] == [None, None]
    [text] = [it for it in plan.texts if it.id == "it:says"]
    tinted = " ".join(text.lines[row][start:end] for row, start, end, _ in text.tints)
    assert tinted == "harmful statuses regenerate life"


def test_one_tap_goes_from_word_to_word_and_a_word_in_the_bubble_is_explained_there():
    ability, notices = CATALOGUE.abilities["hamstring"], Notices()
    plan = laid_out(dataclasses.replace(faces.ability_card(ability), body=[sentences.named(ability)]))

    def tap(under, text):
        assert notices.takes_tap(under, next(it.rect.centre for it in under.words if it.text == text))
        return fitted(lambda room: notices.compose(room, plan), (1280, 720), 1)

    tap(plan, "Ability")
    titles = {it.id: it.lines for it in tap(tap(plan, "Hamstring"), "roots").texts}
    assert (titles["meaning_title"], titles["further_title"]) == (("Hamstring",), ("Rooted",))
    assert tap(plan, "Hamstring").texts == []


@pytest.mark.parametrize("language", RULE_WORDS)
def test_a_hand_has_one_size_of_text_and_no_line_parts_a_number_from_its_word(language):
    locale.use_language(language)
    cards = [*map(faces.ability_card, CATALOGUE.abilities.values())]
    for at in range(0, len(cards), 6):
        plan = fitted(lambda room, at=at: Anchor(Hand().show(cards[at : at + 6], room)), (1280, 720), 1)
        said = [it for it in plan.texts if it.id == ":says"]
        assert len({it.pixels for it in said}) == 1
        assert not any(re.search(r"\n[+−]\d+\)|\d\n\w\w", "\n".join(it.lines)) for it in said)

"""What a member or a stop is, written out."""

from components.campaign.content import Content
from components.campaign.road import Stop
from components.campaign.squad import Member
from game.hud import theme
from game.hud.layout import CENTRE, Column, Flow, Row, Widget
from game.hud.widgets import Label, picture
from game.locale import _
from game.screens.campaign import narration
from game.screens.campaign.roster import crest_of
from game.screens.hex_battle import emblems
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.wording import words

_FIGURES = ("damage", "attack", "defense", "speed", "initiative", "charges")


def fighter_facts(member: Member, content: Content, with_abilities: bool = True) -> list[Widget | None]:
    kind, stats, catalogue = narration.kind_of(member.kind, content), member.stats, content.catalogue
    names = [
        Label(member.name, theme.LARGE, theme.CREAM, id="member_name", face="bold", most_lines=1),
        Label(narration.rank_text(member, content), theme.SMALL, theme.MUTED, id="member_calling", most_lines=1),
    ]
    head = Row([crest_of(member.kind, content, 42), Column(names, gap=0, grow=1)], align=CENTRE)
    if stats is None:
        return [head, Label(_(kind.description))]
    fighter = catalogue.units[member.kind]
    figures = [
        Row(
            [
                picture(emblems.STATS.get(stat, emblems.target), theme.MUTED, 14),
                Label(f"{_(words.STATS[stat])} {getattr(stats, stat)}", theme.SMALL, theme.CREAM, wrap=False),
            ],
            gap=4,
            align=CENTRE,
            width=104,
        )
        for stat in _FIGURES
    ]
    lines = [
        (words.rank_text(fighter.role, fighter.tier, fighter.style), _(words.DAMAGE_TYPES[fighter.damage_type])),
        (_("Damage taken"), words.damage_taken(stats.resist)),
        (_("Passives"), ", ".join(_(catalogue.passives[name].title) for name in stats.passives)),
        (_("Abilities"), ", ".join(_(catalogue.abilities[name].title) for name in member.equipped if with_abilities)),
    ]
    return [
        head,
        *cards.vitals(member.life, stats.max_life, member.armor, stats.max_armor),
        Flow(figures, gap=2),
        *(Label(f"{name}: {text}", theme.SMALL, most_lines=3) for name, text in lines if text),
    ]


def stop_facts(stop: Stop, content: Content) -> list[Widget | None]:
    """All that a stop holds, to be read before it is chosen."""
    return [
        Label(_(narration.STOPS[stop.kind]), theme.SMALL, theme.MUTED, id="stop_kind", face="bold"),
        Label(_(stop.title), theme.LARGE, theme.GOLD, id="stop_title", face="title"),
        Label(_(stop.description), theme.SMALL, most_lines=3),
        *(_fight_facts(stop, content) if stop.fight else _offer_facts(stop, content)),
    ]


def _fight_facts(stop: Stop, content: Content) -> list[Widget | None]:
    fight = stop.fight
    assert fight
    foes = [
        _line(
            crest_of(foe.kind, content, 22, "red"),
            _(content.catalogue.units[foe.kind].title),
            _("life {life}").format(life=foe.stats.max_life),
        )
        for foe in fight.foes
    ]
    loot = [_(narration.ware_entry(fight.loot, content).title)] if fight.loot else []
    spoils = [narration.gold(fight.gold), _("{amount} experience").format(amount=fight.experience), *loot]
    omen = content.lore.omens[fight.omen] if fight.omen else None
    return [
        *foes,
        Label(f"{_(omen.title)}: {_(omen.description)}", theme.SMALL, theme.WARNING, id="omen") if omen else None,
        Label(f"{_('Spoils')}: {', '.join(spoils)}", theme.SMALL, theme.GOOD, id="spoils"),
    ]


def _offer_facts(stop: Stop, content: Content) -> list[Widget | None]:
    rest = " / ".join(_(narration.BOONS[boon][0]) for boon in stop.boons)
    return [
        _line(None, rest, "") if rest else None,
        *(_line(None, _(narration.ware_entry(it, content).title), narration.gold(it.price)) for it in stop.wares),
        *(
            _line(
                crest_of(it.member.kind, content, 20), narration.rank_text(it.member, content), narration.gold(it.price)
            )
            for it in stop.recruits
        ),
    ]


def _line(sign: Widget | None, text: str, figure: str) -> Widget:
    name = Label(text, theme.SMALL, theme.CREAM, most_lines=1, grow=1)
    return Row(
        [sign, name, Label(figure, theme.SMALL - 1, theme.MUTED, wrap=False) if figure else None], gap=6, align=CENTRE
    )

"""What a stop holds, written out."""

from components.campaign.content import Content
from components.campaign.road import Stop
from game.hud import theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.phrase import Phrase, joined
from game.hud.prose import Prose
from game.hud.widgets import Label
from game.locale import _
from game.screens.campaign import narration, wares
from game.screens.campaign.roster import crest_of


def stop_facts(stop: Stop, content: Content) -> list[Widget | None]:
    """All that a stop holds, to be read before it is chosen."""
    return [
        Label(_(narration.STOPS[stop.kind]), theme.SMALL, theme.MUTED, id="stop_kind", face="bold"),
        Label(_(stop.title), theme.LARGE, theme.GOLD, id="stop_title", face="title"),
        Label(_(stop.description), theme.SMALL),
        *(_fight_facts(stop, content) if stop.fight else _offer_facts(stop, content)),
    ]


def _fight_facts(stop: Stop, content: Content) -> list[Widget | None]:
    fight = stop.fight
    assert fight
    foes = [
        _line(
            crest_of(foe.kind, content, 28, "red"),
            _(content.catalogue.units[foe.kind].title),
            _("life {life}").format(life=foe.stats.max_life),
        )
        for foe in fight.foes
    ]
    loot = [wares.named(wares.ware_card(fight.loot, content))] if fight.loot else []
    spoils: list[Phrase | str] = [
        narration.gold(fight.gold),
        _("{amount} experience").format(amount=fight.experience),
        *loot,
    ]
    omen = content.lore.omens[fight.omen] if fight.omen else None
    return [
        *foes,
        Label(f"{_(omen.title)}: {_(omen.description)}", theme.SMALL, theme.WARNING, id="omen") if omen else None,
        Prose(joined(": ", [_("Spoils"), joined(", ", spoils)]), theme.SMALL, theme.GOOD, id="spoils"),
    ]


def _offer_facts(stop: Stop, content: Content) -> list[Widget | None]:
    rest = " / ".join(_(narration.BOONS[boon]) for boon in stop.boons)
    return [
        _line(None, rest, "") if rest else None,
        *(_line(None, wares.named(wares.ware_card(it, content)), narration.gold(it.price)) for it in stop.wares),
        *(
            _line(
                crest_of(it.member.kind, content, 26), narration.rank_text(it.member, content), narration.gold(it.price)
            )
            for it in stop.recruits
        ),
    ]


def _line(sign: Widget | None, text: Phrase | str, figure: str) -> Widget:
    name = Prose(joined("", [text]), theme.SMALL, theme.CREAM, grow=1)
    return Row(
        [sign, name, Label(figure, theme.SMALL - 1, theme.MUTED, wrap=False) if figure else None], gap=6, align=CENTRE
    )

"""The buttons that heal and repair: each shows its price, and is dark while there is nothing to do."""

from components.campaign.actions import Heal, Repair
from components.campaign.squad import Member
from components.campaign.view import CampaignView, Preview
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Label, picture
from game.locale import _
from game.screens.base.play_screen import PlayScreen
from game.screens.campaign import narration, wares
from game.screens.campaign.deal import Choice, Deal
from game.screens.hex_battle import emblems
from systems.campaign.deeds import preview


def care_button(
    screen: PlayScreen[CampaignView],
    view: CampaignView,
    id: str,
    text: str,
    deed: Heal | Repair,
    captioned: bool = True,
    urgent: bool = False,
) -> Button:
    heals, outcome = isinstance(deed, Heal), preview(view, deed)

    def consider() -> None:
        if screen.lesson:
            screen.flow.act(deed)
        else:
            card = wares.care_card(heals, view.content)
            screen.shell.open_dialog(Deal(screen, card.title, _patients(view, deed), [card]))

    needed = outcome.refusal in (None, "no_gold")
    colour = theme.CREAM if needed else theme.DISABLED
    price = _price(id, outcome) if needed else None
    icon = picture(emblems.heart if heals else emblems.breastplate, colour, 17)
    face: Widget = Column([icon, price], gap=0, pad=(6, 3), align=CENTRE, justify=CENTRE, width=56)
    if captioned:
        words = Column([Label(text, theme.SMALL, colour, face="bold", wrap=False), price], gap=0)
        face = Row([icon, words], gap=7, pad=(10, 3), align=CENTRE, justify=CENTRE)
    return Button(id, text, consider, enabled=needed, style="primary" if urgent else "normal", small=True, child=face)


def _patients(view: CampaignView, deed: Heal | Repair) -> list[Choice]:
    """For the whole squad, each who needs it can also be chosen alone."""
    if deed.unit:
        return [Choice(deed)]
    faces: list[tuple[Heal | Repair, Member | str]] = [(deed, _("Everyone"))]
    faces += [(type(deed)(it.name), it) for it in view.squad]
    priced = [(one, face, preview(view, one)) for one, face in faces]
    return [Choice(one, face, narration.gold(it.price)) for one, face, it in priced if it.refusal in (None, "no_gold")]


def _price(id: str, outcome: Preview) -> Label:
    colour = theme.WARNING if outcome.refusal else theme.GOLD
    return Label(narration.gold(outcome.price), theme.SMALL - 2, colour, id=f"{id}:price", wrap=False)

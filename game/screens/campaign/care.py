"""The buttons that heal and repair: each shows its price, and is dark while there is nothing to do."""

from components.campaign.actions import Heal, Repair
from components.campaign.view import CampaignView, Preview
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Label, picture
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
) -> Button:
    heals, outcome = isinstance(deed, Heal), preview(view, deed)

    def consider() -> None:
        if screen.lesson:
            screen.flow.act(deed)
        else:
            screen.shell.open_dialog(Deal(screen, text, [Choice(deed)], [wares.care_card(heals, view.content)]))

    needed = outcome.refusal in (None, "no_gold")
    colour = theme.CREAM if needed else theme.DISABLED
    price = _price(id, outcome) if needed else None
    icon = picture(emblems.heart if heals else emblems.breastplate, colour, 17)
    face: Widget = Column([icon, price], gap=0, pad=(6, 3), align=CENTRE, justify=CENTRE, width=56)
    if captioned:
        words = Column([Label(text, theme.SMALL, colour, face="bold", wrap=False), price], gap=0)
        face = Row([icon, words], gap=7, pad=(10, 3), align=CENTRE, justify=CENTRE)
    return Button(id, text, consider, enabled=needed, small=True, child=face)


def _price(id: str, outcome: Preview) -> Label:
    colour = theme.WARNING if outcome.refusal else theme.GOLD
    return Label(narration.gold(outcome.price), theme.SMALL - 2, colour, id=f"{id}:price", wrap=False)

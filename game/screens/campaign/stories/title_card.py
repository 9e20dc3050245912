"""The title card of a region, as the squad enters it."""

from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import CENTRE, Anchor, Column, Row, Stack, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, rule
from game.locale import _
from game.screens.campaign.roster import crest_of
from game.screens.campaign.stories.vignettes import vignette
from game.shell.screen import Screen
from game.shell.shell import Shell


def region_entered(view: CampaignView) -> str | None:
    """The region before whose first step the squad stands, at the start or with a boss behind it."""
    if view.phase != "road" or (view.here and view.here.kind != "boss"):
        return None
    ahead = next((it.region for it in view.road if it.id in view.ahead), None)
    return None if view.here and view.here.region == ahead else ahead


class TitleCard(Screen):
    def __init__(self, shell: Shell, view: CampaignView, region: str) -> None:
        self._shell, self._view, self._region = shell, view, region

    def key(self, key: str, down: bool) -> bool:
        if key == "escape" and down:
            self._close()
        return key == "escape"

    def compose(self, room: Room) -> Widget:
        region, regions = self._view.content.lore.regions[self._region], [it.region for it in self._view.road]
        order = list(dict.fromkeys(regions))
        part = _("Part {number} of {count}").format(number=order.index(self._region) + 1, count=len(order))
        onward = Button("back", _("March on"), self._close, style="primary", width=220, key="enter")
        picture = min(390, room.height * 0.38)
        card = [
            Anchor(vignette(self._region, picture * 1.7, picture)),
            Label(part, theme.SMALL, theme.MUTED, face="bold", align=CENTRE),
            heading(_(region.title), 42, id="opening_title", align=CENTRE),
            rule(),
            Label(_(region.opening), theme.LARGE, theme.CREAM, id="opening", align=CENTRE),
            self._waiting(),
            Row([onward], justify=CENTRE),
        ]
        return Stack([Anchor(Column(card, gap=10, width=860))], pad=24, fill=theme.faded(theme.INK, 0.96))

    def _waiting(self) -> Widget | None:
        last = [it for it in self._view.road if it.region == self._region][-1]
        if last.kind not in ("boss", "last_battle") or not last.fight:
            return None
        boss = max(last.fight.foes, key=lambda it: it.stats.max_life)
        lines = [
            Label(_("At its end waits"), theme.SMALL - 1, theme.MUTED),
            Label(_(last.title), theme.LARGE, theme.side_colours("red").text, id="opening_boss", face="title"),
            Label(_(last.description), theme.SMALL),
        ]
        face = crest_of(boss.kind, self._view.content, 72, "red")
        return Row([face, Column(lines, gap=0)], gap=14, pad=(0, 4), align=CENTRE, justify=CENTRE)

    def _close(self) -> None:
        self._shell.close_dialog(self)

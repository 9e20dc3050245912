"""What the panels tell the player to do next: a hint, and what an armed ability waits for."""

from typing import Any

from components.hex_battle.content import Ability
from game.hud import shell_icons, theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.widgets import Label, panel, picture
from game.locale import _
from game.screens.hex_battle.panels.commands import BattleCommands
from game.screens.hex_battle.wording.targets import hexes


def hint_panel(screen: BattleCommands[Any]) -> Widget | None:
    """It stays for as long as the hint's marks do."""
    if screen.flow.hint is None:
        return None
    text = _("Hint: {advice}").format(advice=screen.describe_hint(screen.flow.hint))
    words = Label(text, theme.BODY, theme.CREAM, id="advice", grow=1)
    return panel([Row([picture(shell_icons.candle, theme.GOLD, 24), words], align=CENTRE, grow=1)], edge=theme.GOLD)


def target_prompt(screen: BattleCommands[Any], ability: Ability) -> Widget:
    if not screen.lacks_a_target:
        return Label(_("Tap a lit target."), theme.BODY, theme.GOLD, id="prompt", face="bold")
    text = _("No target is in range ({hexes}).").format(hexes=hexes(ability.range))
    return Label(text, theme.BODY, theme.WARNING, id="prompt", face="bold")

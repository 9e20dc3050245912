"""What this mode gives to the table of screens."""

from game.locale import N_
from game.screens.base.modes import ModeScreens, RunList
from game.screens.campaign.mirror import CampaignMirror
from game.screens.campaign.play import CampaignScreen
from game.screens.campaign.set_up import CampaignSetUp, billed, describe_run
from game.screens.campaign.teaching import lesson_steps, rules

SCREENS = ModeScreens(
    CampaignScreen,
    CampaignMirror,
    CampaignSetUp,
    lesson_steps,
    rules,
    RunList(N_("Your campaigns"), describe_run),
    billed=billed,
)

"""The Campaign in the window."""

from game.screens.campaign.mirror import CampaignMirror
from game.screens.campaign.play import CampaignScreen
from game.screens.campaign.runs import CampaignSetUp, Runs
from game.screens.campaign.teaching import lesson, rules
from game.screens.modes import ModeScreens

SCREENS = ModeScreens(CampaignScreen, CampaignMirror, CampaignSetUp, lesson, rules, Runs)

"""Starting a campaign, and naming one in the list of those that are kept side by side."""

from components.campaign.view import CampaignView
from game.hud import theme
from game.hud.layout import Widget
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.match.new_game import NewGame
from game.screens.base.set_up import SetUp
from game.screens.campaign import narration
from game.shell.shell import Shell

CAMPAIGN = "campaign"


def new_campaign(shell: Shell) -> None:
    from game.match.library import library_with  # not needed to resume one

    shell.navigator.start_new(NewGame(CAMPAIGN, content=library_with([]).content_for(CAMPAIGN)))


class CampaignSetUp(SetUp):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, CAMPAIGN)

    def choices(self, room: Room) -> list[Widget | None]:
        return [
            Label(
                _("The king is dead and will not lie down. Lead a squad through three ruined lands to his throne."),
                colour=theme.CREAM,
            ),
            Label(_("A run takes an evening. Your other campaigns are kept beside it."), colour=theme.MUTED),
        ]

    def start(self) -> None:
        new_campaign(self.shell)


def describe_run(view: CampaignView) -> tuple[str, str, str]:
    lore = view.content.lore
    if view.starting_squad is None or view.difficulty is None:
        return _("Campaign"), "", _("The start")
    details = f"{_(lore.difficulties[view.difficulty].title)} · {narration.gold(view.gold)}"
    return _(lore.squads[view.starting_squad].title), details, f"{len(view.path)} / {view.road[-1].step + 1}"


def billed(view: CampaignView) -> tuple[str, str]:
    """The place where the squad stands, and the difficulty."""
    if view.difficulty is None:
        return "", ""
    level = _(view.content.lore.difficulties[view.difficulty].title)
    return _(view.here.title) if view.here else "", _("Difficulty: {level}").format(level=level)

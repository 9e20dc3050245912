"""Starting a campaign, and naming one in the list of those that are kept side by side."""

from functools import partial

from components.campaign.scenario import CampaignScenario
from components.campaign.view import CampaignView
from game.content.campaign import stock_content
from game.hud import theme
from game.hud.layout import Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.match.new_game import NewGame
from game.screens.base.set_up import SetUp
from game.screens.campaign import narration
from game.shell.shell import Shell
from systems.campaign.unlocks import opened

CAMPAIGN = "campaign"


def new_campaign(shell: Shell, scenario: CampaignScenario | None = None) -> None:
    from game.match.library import library_with  # not needed to resume one

    shell.navigator.start_new(NewGame(CAMPAIGN, scenario, content=library_with([]).content_for(CAMPAIGN)))


def harder_campaign_button(shell: Shell) -> Button | None:
    """After a run that was won: a new one at the next difficulty or rank, if that is open."""
    run, lore = shell.navigator.run_in_play(), stock_content().lore
    names = list(lore.difficulties)
    if not (run and run.outcome == "won" and run.difficulty.id in names[:-1]):
        return None
    harder = lore.difficulties[names[names.index(run.difficulty.id) + 1]]
    if harder.unlock and harder not in opened(lore, shell.navigator.chronicle.runs()):
        return None
    start = partial(new_campaign, shell, CampaignScenario(mode=CAMPAIGN, difficulty=harder.id))
    return Button("next_opponent", _("Next: {opponent}").format(opponent=_(harder.title)), start, small=True)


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

"""The real screens' HUDs, laid out without a window."""

import pytest

from components.campaign.scenario import CampaignScenario
from components.skirmish.messages import EndTurn
from game import locale
from game.match.match import Match
from game.match.modes import MODE_NAMES
from game.match.new_game import NewGame
from game.match.seat import Seat
from game.session.handle import GameHandle
from game.session.host import Host
from game.storage.shelves import Shelf
from game.storage.stored_game import StoredGame
from tests.game.screens.windowless import Windowless
from tests.game.session.table import repeat

EVERY_WAY = [(size, language) for size in ((1280, 720), (720, 1280)) for language in ("cs", "en")]


@pytest.fixture
def window(monkeypatch, request):
    monkeypatch.setattr(locale, "_language", "en")  # so that it is put back
    window = Windowless(monkeypatch, *getattr(request, "param", ((1280, 720), "en")))
    yield window
    window.lobby.leave_game()


@pytest.mark.parametrize("window", EVERY_WAY, indirect=True, ids=str)
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_mode_its_menu_rules_set_up_and_replay_fit(window, mode):
    window.lobby.start_new(NewGame(mode, seed=1))
    shown = []
    for ids in [], ["menu"], ["rules"], ["back", f"new:{mode}", "skip"]:
        window.tap(*ids)
        shown.append(type(window.shell.top).__name__)
        assert window.faults() == [], shown
    assert shown[1:3] == ["Menu", "RulesSheet"]
    window.lobby.watch_replay()
    assert window.faults() == []


@pytest.mark.parametrize("window", EVERY_WAY, indirect=True, ids=str)
def test_the_road_a_shop_and_the_squad_fit(window):
    scenario = CampaignScenario(squad="coven", difficulty="easy", gold=900, road=("shop", "battle"))
    match = Match.new("campaign", scenario)
    match.act("blue", match.seat("blue").legal()[0])
    window.lobby.start(GameHandle(StoredGame(match)))
    member = f"member:{match.view('blue').squad[0].name}"
    for ids in [], ["visit"], ["back", member], ["dismiss"]:
        window.tap(*ids)
        assert window.faults() == [], ids
    assert type(window.shell.top).__name__ == "Deal"


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_play_screen_holds_seats_and_nothing_else_of_the_game(window, mode):
    window.lobby.start_new(NewGame(mode))
    screen = window.shell.screen
    held = [*vars(screen).values(), *vars(screen.flow).values(), *vars(screen.mirror).values()]
    assert isinstance(screen.seat, Seat)
    assert [it for it in held if isinstance(it, Match | Host | GameHandle | StoredGame)] == []


def test_the_ai_plays_on_and_is_saved_under_a_dialog(window):
    window.lobby.start_new(NewGame("skirmish"))
    window.shell.screen.flow.act(EndTurn())
    window.tap("menu")
    window.shell._stale = False
    repeat(window.lobby.update, until=lambda: window.lobby.game.view.round == 2)
    assert Shelf("skirmish").slots()[0].read([]).view("blue").round == 2
    assert (window.shell.screen.view.round, window.shell._stale) == (1, True)

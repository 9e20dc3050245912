"""The room that the HUD leaves to the field, and what is one tap away."""

import pytest

from components.campaign.actions import Engage
from components.hex_battle.content import Harm
from components.hex_battle.state import Status
from game.content.hex_battle import stock_battles, stock_catalogue
from game.match.match import Match
from game.match.new_game import NewGame
from systems.hex_battle.opening.quick_battle import drafted
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.session.table import repeat
from tests.systems.campaign.runs import do, run, travel
from tests.systems.hex_battle.positions import ability, battle, blue, red

TWO = {"blue": "human", "red": "human"}
PORTRAITS = (720, 1280), (800, 1280), (1080, 1920)


def share_of_the_height(window, size):
    """From the far side of the hexes to their near side; the land round them does not count."""
    shell, viewpoint = window.shell, window.stage.viewpoint
    shell.size = size
    window.stage.set_board(board := shell.screen.mirror.board(shell.screen.view))
    window.draw()
    ys = [viewpoint.pixel_of((x, 0, z))[1] for cell in board.centres for x, z in board.outline(cell)]
    box = shell.hud.plan.areas["board"]
    return (min(max(ys), box.bottom) - max(min(ys), box.y)) / size[1]


def test_in_portrait_the_field_takes_half_of_the_height(on_stage):
    """All quick fields are of one size, and so are the campaign's."""
    window, campaign, shares = on_stage(UPRIGHT, "cs"), run(), {}
    travel(campaign)
    do(campaign, Engage())
    for match in *(Match.new("hex", it, TWO) for it in (*stock_battles(), drafted(stock_catalogue(), 1))), campaign:
        window.play(match)
        window.shell.screen.update_stage = lambda: None  # no figure is needed
        shares |= {(match.scenario.title, size): share_of_the_height(window, size) for size in PORTRAITS}
    assert {where: share for where, share in shares.items() if share < 0.5} == {}


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 1280)], ids=str)
def test_the_field_stays_still_whatever_the_panels_tell(reader, size):
    blast, statuses = ability(Harm(100), target="area", range=9, radius=1), [Status("burning", 2, 5)]
    foes = [red(cell, statuses=statuses, armor=20) for cell in ("e5", "d5", "f5", "d4")]
    window = reader(size, "cs")
    window.play(battle(blue("a1", blast), *foes))
    screen, first = window.shell.screen, window.plan
    steps = [("tap", "e5"), ("toggle_threats",), ("use", "slot:1"), ("tap", "e5"), ("toggle_threats",)]
    for name, *given in steps:
        getattr(screen, name)(*given)
        assert (window.plan.areas["board"], window.plan.scale) == (first.areas["board"], first.scale)
        assert window.faults() == []
    assert len(window.numbered("fate")) == 4


@pytest.mark.parametrize("size", [WIDE, UPRIGHT], ids=str)
def test_the_screen_names_the_battle_and_the_foe_and_one_tap_asks_for_a_hint(reader, size):
    window = reader(size)
    window.lobby.start_new(NewGame("hex", stock_battles()[0], {"red": "veteran"}))
    assert (window.labels["playing"], window.labels["against"]) == ("Hex Battle · The Toll Bridge", "Opponent: Veteran")
    window.play(battle(blue("a1"), red("b1", life=10)))
    window.tap("hint")
    repeat(lambda: (window.lobby.update(), window.shell.screen.update(0)), until=lambda: window.shell.screen.flow.hint)
    assert (window.labels["advice"], window.notices) == ("Hint: Attack → b1", [])


def test_a_tap_on_a_card_with_an_eye_explains_it(reader):
    window = reader()
    window.play(battle(blue("a1"), red("k1", title="Rat"), red("k3", title="Rat")))
    window.tap("card:k3")
    assert "card_eye" not in window.labels
    window.tap("card:k1")
    assert window.labels["card_eye"] == "The eye on its card: of its kind, it acts next."

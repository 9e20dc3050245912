import time

import pytest

from tests.window.driver import QUICK

ENGLISH = QUICK | {"language": "en"}
DRILL = """
mode = "hex"
size = [7, 5]
rules = { block_chance = 0 }
potions = { blue = ["healing_draught"] }
units = [
    { name = "archer", side = "blue", kind = "poacher", at = "a1", life = 20 },
    { name = "bruiser", side = "blue", kind = "thresher", at = "d3" },
    { name = "tank", side = "blue", kind = "shieldbearer", at = "c3" },
    { name = "foe", side = "red", kind = "deserter", at = "e3", life = 170, damage = 1, speed = 1, passives = [] },
]
"""


@pytest.fixture
def game(launch, tmp_path):
    (tmp_path / "drill.toml").write_text(DRILL)
    arguments = "play", "hex", "--scenario", tmp_path / "drill.toml", "--opponent", "focus_fire"
    return launch(*arguments, size=(1000, 640), settings=ENGLISH)


def foe(game):
    return next(cell for cell, side in game.pieces.items() if side == "red")


def test_a_battle_is_won_by_taps_with_a_potion_a_sweep_an_aimed_ability_wait_and_defend(game):
    game.tap("item:healing_draught")
    assert (game.labels["fate_of:archer"], game.labels["fate:archer"]) == ("Poacher", "life +70")
    game.tap("item:healing_draught", "defend", "defend")
    assert game.labels["active"] == "Thresher"
    game.tap("wait", "wait")
    assert game.labels["active"] == "Shieldbearer"
    game.tap("defend", "defend")
    assert game.labels["active"] == "Thresher"
    game.tap("slot:1")
    assert "(friend!)" in game.labels["fate_of:tank"]
    assert (game.labels["fate_of:foe"], game.labels["fate:foe"][:6]) == ("Deserter", "life −")
    assert game.faults() == []
    game.tap("slot:1", "skip", "skip", "slot:1")
    assert game.marks[foe(game)] == "target"
    game.tap(foe(game))
    assert game.labels["fate:foe"].endswith("rooted")
    game.tap(foe(game))
    while "result_title" not in game.labels:
        game.tap(*[foe(game) if game.marks.get(foe(game)) == "attack" else "skip"] * 2)
    assert game.labels["result_title"] == "VICTORY"


def test_hovering_shows_the_forecast_but_is_no_first_tap_and_a_move_can_be_undone(game):
    game.hover("e3")
    game.wait(lambda layout: "forecast" in game.labels)
    assert game.labels["card_name"] == "Deserter"
    assert "confirm" not in game.controls
    game.tap("e3")
    assert "confirm" in game.controls
    game.tap("cancel", "b1", "b1")
    assert "b1" in game.pieces
    game.tap("undo")
    assert "a1" in game.pieces


def test_a_stance_key_must_be_held_and_digits_select_abilities(game):
    game.key("d", "2")
    assert (game.labels["active"], game.labels["ability"]) == ("Poacher", "Tumble")
    time.sleep(1)
    game.key("a")
    assert "target" in game.marks.values()
    game.key_down("d")
    game.wait(lambda layout: game.labels.get("active") == "Thresher")
    game.key_up("d")
    game.tap("card:archer" if "card:archer" in game.controls else "next:archer", "status:defending")
    assert (game.labels["meaning_title"], game.labels["meaning"][:10]) == ("Defending (1 turn)", "Defense +3")


def test_a_quick_battle_is_picked_from_a_budget_and_placed_and_auto_fights_it(launch):
    game = launch(size=(800, 600), settings=ENGLISH)
    game.tap("menu", "new:hex", "battle:quick", "budget:130", "start", "pick:thresher", "pick:poacher", "start")
    first, second = (cell for cell, side in game.pieces.items() if side == "blue")
    game.tap(first, "a1")
    assert {cell for cell, side in game.pieces.items() if side == "blue"} == {"a1", second}
    assert game.faults() == []
    game.tap("fight", "auto")
    assert "result_title" in game.labels

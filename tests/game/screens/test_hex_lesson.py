"""The Hex Battle's lesson, followed tap by tap: what each step says is what then happens."""

from msgspec.structs import replace

from components.hex_battle.events import Hit
from game.content.hex_battle import stock_catalogue
from game.screens.hex_battle.learning import drills
from tests.game.session.table import repeat


def follow(window):
    """The screen of each of its battles, and why the hexes that it asks for were refused."""
    window.lobby.teach("hex")
    screens, refusals = {}, []

    def frame():
        window.lobby.update()
        window.end_animation()

    while True:
        repeat(frame, until=lambda: window.shell.screen.pointer)
        screen = window.shell.screen
        screens[screen], target = None, screen.pointer
        if target == "lesson_next" and window.controls[target].text == "Finish":
            return list(screens), refusals
        assert screen.admit(target)
        (screen.tap if len(target) == 2 else window.tap)(target)
        if len(target) == 2 and screen.onlooker.refusal:
            refusals.append(screen.onlooker.refusal)


def hits(screen):
    return [event for event in screen.seat.events() if isinstance(event, Hit)]


def told(screen):
    return [(it.cause, it.target, *dict(it.damage.modifiers if it.damage else ())) for it in hits(screen)]


def test_the_lesson_does_what_it_says_whatever_the_stock_numbers(reader, monkeypatch):
    stock, stats = stock_catalogue(), {"life": 999, "armor": 99, "damage": 1, "speed": 9, "initiative": 0}
    units = {name: replace(kind, **stats, resist={"physical": 50}) for name, kind in stock.units.items()}
    monkeypatch.setattr(drills, "stock_catalogue", lambda: replace(stock, units=units))
    (first, ground, mission), refusals = follow(reader())
    assert told(first) == [("blow", "foe"), ("retaliation", "bruiser"), ("shot", "foe", "steady_aim")]
    assert [it.armor_lost for it in hits(first)] == [0, 0, 30]
    assert refusals == ["rough_going", "held_up", "out_of_range"]
    assert told(ground) == [("shot", "bruiser", "steady_aim", "cover"), ("blow", "guard", "downhill")]
    assert [it.cause for it in hits(mission)] == ["blow", "retaliation", "ability", "ground", "collision"]
    assert (mission.view.result.winner, mission.view.result.reason, len(mission.view.units)) == ("blue", "slay", 2)

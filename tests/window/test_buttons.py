"""The HUD's entities are Ursina's Button and Text, and a button is picked at the press and fired at the release."""

import json
import os
import subprocess
import sys

from tests.window.driver import ROOT

INSIDE = """
import gc, json, os
from game.app.launch import open_window
import ursina

loop = open_window(lambda lobby: lobby.open_last(), (800, 600), {"language": "en"}, None)

def found(kind):
    loop.frame()
    return {it.text: it for it in gc.get_objects() if isinstance(it, kind) and not it.is_empty()}

before = {text: it.disabled for text, it in found(ursina.Button).items()}, list(found(ursina.Text))
found(ursina.Button)["Menu"].on_click()
print(json.dumps([*before, list(found(ursina.Button))]), flush=True)
os._exit(0)
"""


def test_buttons_and_texts_carry_their_own_text_disabled_and_on_click(display):
    environment = {**os.environ, "DISPLAY": display.name, "PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, "-c", INSIDE], env=environment, capture_output=True, timeout=90, check=True)
    buttons, texts, in_menu = json.loads(done.stdout)
    assert buttons.items() >= {"Menu": False, "Undo": True, "End Turn": False, "New Battle": False}.items()
    assert {"HEXFALL TACTICS", "YOUR TURN"} <= set(texts)
    assert "Resign" in in_menu


def test_a_button_fires_at_the_release_and_only_if_the_pointer_is_still_on_it(launch):
    game = launch(size=(800, 600))
    game.press("menu")
    game.key("t")  # once the game has answered this, it has seen the press too
    assert game.layout["screen"] == "SkirmishScreen"
    game.release("end_turn")
    assert (game.layout["screen"], game.labels["counts"][:6]) == ("SkirmishScreen", "kolo 1")
    game.press("menu")
    game.key("t")
    game.release("menu")
    assert game.layout["screen"] == "Menu"


def test_a_release_fires_nothing_on_a_screen_that_came_up_since_the_press(launch):
    game = launch(size=(800, 600))
    game.tap("menu", "settings")
    game.press("back")
    game.key("Escape")
    game.release("back")
    assert game.layout["screen"] == "Menu"


def test_a_caption_is_in_the_middle_of_its_button(launch):
    game = launch()
    game.tap("menu")
    x, y, width, height = game.controls["rules"]["rect"]
    face = game.screenshot().convert("L").crop((x + 3, y + 3, x + width - 3, y + height - 3))
    left, top, right, bottom = face.point(lambda level: 255 * (level > 110)).getbbox()
    assert abs(left + right - face.width) <= 2 and abs(top + bottom - face.height) <= 2

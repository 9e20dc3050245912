"""The list of scenarios."""

from game.match.library import player_folder
from game.screens.menus.scenarios import Scenarios

UNITS = '[{name="a", side="blue", kind="soldier", at="e4"}, {name="b", side="red", kind="soldier", at="e5"}]'


def test_files_with_one_title_are_told_apart_by_their_names(reader):
    player_folder().mkdir(parents=True, exist_ok=True)
    for name, title in ("a", "Twin"), ("b", "Twin"), ("c", "Unique"):
        text = f'mode = "skirmish"\ntitle = "{title}"\ndescription = "Two men."\nunits = {UNITS}'
        (player_folder() / f"{name}.toml").write_text(text, "utf-8")
    window = reader()
    window.lobby.open_last()
    window.shell.open_dialog(Scenarios(window.lobby))
    details = [window.labels[f"open:{index}:details"] for index in range(3)]
    assert details == ["a.toml · Two men.", "b.toml · Two men.", "Two men."]

"""What this mode gives to the table of screens. What a battle does not need is imported when it is asked for."""

from collections.abc import Sequence
from typing import Any

from game.screens.base.lesson import LessonStep
from game.screens.base.modes import ModeScreens
from game.screens.base.set_up import SetUp
from game.screens.hex_battle.learning.rules_pages import rules, rules_in
from game.screens.hex_battle.play import HexScreen
from game.screens.hex_battle.stage.mirror import HexMirror
from game.shell.screen import Screen
from game.shell.shell import Shell


def _set_up(shell: Shell) -> SetUp:
    from game.screens.hex_battle.choosing.set_up import HexSetUp

    return HexSetUp(shell)


def _draft(*arguments: Any) -> Screen:
    from game.screens.hex_battle.choosing.secret_picker import SecretPicker

    return SecretPicker(*arguments)


def _lesson() -> Sequence[LessonStep]:
    from game.screens.hex_battle.learning.teaching import lesson_steps

    return lesson_steps()


SCREENS = ModeScreens(HexScreen, HexMirror, _set_up, _lesson, rules, rules_in=rules_in, draft=_draft)

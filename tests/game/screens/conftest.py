from tests.game.screens.finger import finger
from tests.game.screens.on_stage import on_stage
from tests.game.screens.reading import reader

__all__ = ["finger", "on_stage", "reader"]

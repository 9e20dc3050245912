from tests.game.screens.on_stage import on_stage
from tests.game.screens.reading import reader

__all__ = ["on_stage", "reader"]

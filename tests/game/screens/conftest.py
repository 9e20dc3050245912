from tests.game.screens.finger import finger
from tests.game.screens.reading import reader

__all__ = ["finger", "reader"]

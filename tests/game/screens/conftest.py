from tests.game.screens.reading import reader

__all__ = ["reader"]

"""A screen that takes text."""

from abc import abstractmethod

from game.shell.screen import Screen


class Typist(Screen):
    @abstractmethod
    def type_in(self, letter: str) -> None:
        """As the keyboard's layout gives it. Backspace and Ctrl+V come as their control characters."""

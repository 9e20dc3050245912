"""The errors that the rules raise."""

Place = tuple[str | int, ...]
"""The keys and list indices that lead to a value, such as `("units", 2, "kind")`."""


class Refused(Exception):
    """A request that the rules do not allow; nothing has changed.

    The message is for programmers and names the cause. Screens look up their own words by `code`.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class BadScenario(Refused):
    """A scenario that cannot be played. `place` is where in it the fault lies; it is empty if in no one value."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__("bad_scenario", message)
        self.args = place, message  # so that it can be pickled
        self.place = place

"""The one error that the rules raise."""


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

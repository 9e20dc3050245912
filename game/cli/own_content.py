"""The player's content, for the commands that start games without a file."""

from typing import Any

from game.cli.streams import warn
from game.match.modes import mode_named

IN_PLAY = "Your own content is in play, so these figures are not the stock game's."


def own_content(mode: str) -> Any:
    """The mode's content as the menu has it, or `None` if the player adds nothing. It warns of files left out."""
    row = mode_named(mode)
    if not row.content_in:
        return None
    from game.match.library import library_with  # the other modes start sooner without it

    library = library_with([])
    for warning in library.content_warnings():
        warn(warning)
    content = library.content_for(mode)
    return None if content == row.content() else content

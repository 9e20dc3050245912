"""What is said of a boss, and what it says."""

from components.hex_battle import events
from game.locale import _


def spoken(line: str) -> str:
    return _("“{line}”").format(line=_(line)) if line else ""


def log_line(event: events.BossEvent, unit: str) -> str | None:
    if isinstance(event, events.BossEntered):
        return f"{unit}: {spoken(event.line)}" if event.line else None
    news = _("{unit}, second phase: {title}.").format(unit=unit, title=_(event.title))
    return f"{news} {spoken(event.line)}".strip()

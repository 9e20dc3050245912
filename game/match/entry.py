"""A scenario on offer."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from components.messages import Scenario
from game.content.errors import one_line
from game.content.folders import bare_name


@dataclass(frozen=True)
class Entry:
    """Start it with `Match.new(entry.mode, entry.scenario, content=entry.content)`."""

    path: Path
    scenario: Scenario
    content: Any = field(repr=False)
    stock: bool = False

    @property
    def mode(self) -> str:
        return self.scenario.mode

    @property
    def title(self) -> str:
        """One line of plain text. A stock one is English, and is in the catalogues."""
        return one_line(self.scenario.title or bare_name(self.path))

    @property
    def description(self) -> str:
        return one_line(self.scenario.description)

    @property
    def rounds(self) -> int:
        """Within which a puzzle must be won; 0 for any other scenario."""
        return getattr(self.scenario, "win_within", None) or 0

    @property
    def puzzle(self) -> bool:
        return self.rounds > 0

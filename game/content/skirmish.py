"""The Skirmish's stock battle, and its puzzles."""

from components.skirmish.messages import Recruit, SkirmishScenario
from game.content.shipped import Stock, stock_scenarios

STOCK_BATTLE = SkirmishScenario(
    units=(
        Recruit("Blue_Aegis", "blue", "guardian", "b2"),
        Recruit("Blue_Vigil", "blue", "soldier", "d1"),
        Recruit("Blue_Scribe", "blue", "soldier", "f2"),
        Recruit("Red_Reaver", "red", "soldier", "c7"),
        Recruit("Red_Herald", "red", "guardian", "e8"),
        Recruit("Red_Marauder", "red", "soldier", "g7"),
    )
)


def all_stock() -> list[Stock]:
    puzzles = [Stock.fixed(*named) for named in stock_scenarios("skirmish", SkirmishScenario).items()]
    return [Stock.fixed("classic", STOCK_BATTLE, "Classic"), *puzzles]

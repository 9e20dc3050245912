"""The Skirmish's stock battle."""

from components.skirmish.messages import Recruit, SkirmishScenario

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

"""The small map of a battle that lies ahead."""

from components.campaign.road import Stop
from components.campaign.view import CampaignView
from components.hex_battle.scenario import HexScenario
from game.hud import theme
from game.hud.layout import Widget
from game.screens.hex_battle.choosing.field_map import Token, marked_map
from systems.campaign.placing import starts_of
from systems.hex_battle.opening.set_up_ground import terrain_of


def fight_map(stop: Stop, view: CampaignView) -> Widget:
    """The squad's own places are tinted, since it has not been placed yet."""
    fight, content = stop.fight, view.content
    assert fight
    field, missions = fight.field, [it for it in (fight.mission, fight.bonus) if it]
    ground = field.ground or content.lore.regions[stop.region].ground
    plan = HexScenario(
        mode="hex", units=(), size=field.size, obstacles=field.obstacles, terrain=field.terrain, ground=ground
    )
    named = {it.unit for it in missions}
    tokens = tuple(
        Token(it.at, it.side, theme.side_colours(it.side).ring, bool(it.arrives), it.name in named)
        for it in (*fight.foes, *fight.allies)
    )
    marked = tuple(cell for it in missions for cell in it.cells)
    return marked_map(terrain_of(plan, content.catalogue), marked, tokens, starts_of(field, "blue"))

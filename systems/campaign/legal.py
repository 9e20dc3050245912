"""All that a side may do now."""

from components.campaign.actions import CampaignAction
from components.campaign.view import CampaignView
from systems.campaign.deeds import possible_deeds
from systems.campaign.march import possible_marches
from systems.hex_battle.legal import legal_actions as battle_actions


def legal_actions(view: CampaignView) -> list[CampaignAction]:
    if view.battle:
        return [*battle_actions(view.battle)]
    return [*possible_marches(view), *possible_deeds(view)] if view.side == view.to_act else []

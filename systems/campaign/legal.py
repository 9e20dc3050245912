"""All that a side may do now."""

from components.campaign.actions import CampaignAction
from components.campaign.view import CampaignView
from systems.campaign.battle import HEX
from systems.campaign.deeds import possible_deeds
from systems.campaign.march import possible_marches


def legal_actions(view: CampaignView) -> list[CampaignAction]:
    if view.battle:
        return [*HEX.legal(view.battle)]
    return [*possible_marches(view), *possible_deeds(view)] if view.side == view.to_act else []

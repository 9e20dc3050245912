"""What raises or lowers one hit, as rule words. The forecast gives the numbers."""

from collections.abc import Mapping

from components.hex_battle.events import Modifier
from game.hud import theme
from game.hud.phrase import Term
from game.locale import N_, _
from systems.hex_battle.damage import FULL_RANGE

_MODIFIERS: Mapping[Modifier, tuple[str, str]] = {
    "stamina": (N_("full run"), N_("The attacker has walked as far as it can, and hits more weakly.")),
    "steady_aim": (N_("steady aim"), N_("A shot is stronger before the unit has moved in its turn.")),
    "long_range": (N_("long range"), N_("A hit weakens with each hex beyond {full}.")),
    "point_blank": (N_("point blank"), N_("A ranged unit strikes a neighbour at half strength.")),
    "ambush": (N_("ambush"), N_("A passive of the attacker: it hits harder out of hiding.")),
    "executioner": (
        N_("wounded target"),
        N_("A passive of the attacker: it hits harder below half of the target's life."),
    ),
    "cover": (N_("target in cover"), N_("Cover weakens hits from afar, but not from the next hex.")),
    "downhill": (N_("downhill"), N_("A hit from higher ground is stronger.")),
    "uphill": (N_("uphill"), N_("A hit from lower ground is weaker.")),
    "cruelty": (N_("afflicted target"), N_("A passive of the attacker: it hits harder at one with a harmful status.")),
    "desperate": (N_("desperation"), N_("A passive of the attacker: it hits harder below half of its own life.")),
    "true_aim": (N_("true aim"), N_("A passive of the attacker: it makes up for cover, long range and a slope.")),
    "first_strike": (N_("first strike"), N_("A passive of one who defends: it strikes back first, and harder.")),
}


def modifier_term(name: Modifier) -> Term:
    title, meaning = _MODIFIERS[name]
    return Term(_(title).capitalize(), _(meaning).format(full=FULL_RANGE), theme.TEXT)

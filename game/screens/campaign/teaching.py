"""The Campaign's lesson and rules sheet."""

from components.campaign.scenario import CampaignScenario
from game.locale import N_, _
from game.match.new_game import NewGame
from game.screens.base.lesson import LessonStep
from game.screens.base.rules_sheet import Page
from game.screens.campaign.road_rules import DRESSINGS

_DRILL = CampaignScenario(
    squad="gate_watch", difficulty="easy", road=("battle", "shop", "shrine", "battle"), meets=("ditch",)
)
_PAGES = {
    N_("The road"): [
        N_(
            "Lead a squad of up to six through three regions, each of which ends in a boss. Tap a stop to see what it "
            "holds; some are not known until you arrive."
        ),
        N_(
            "Battles follow the advanced rules of the Hex Battle, and each has a mission. An optional goal pays more "
            "gold."
        ),
        N_(
            "A victory gives gold, experience and one reward of your choice. Hard battles and bosses offer relics, "
            "which change a rule for the whole squad."
        ),
        N_("An event asks for a choice, and the road may remember it."),
        N_(
            "A camp gives one free night: sleep, mending, drill or tending. Shops sell gear and potions. Both have "
            "recruits. A shrine teaches each lesson once, for gold."
        ),
    ],
    N_("Wounds"): [
        N_(
            "Life and armor carry over from battle to battle, and charges refill. Gold heals and repairs anywhere "
            "between battles."
        ),
        DRESSINGS,
        N_("A fighter that is brought very low may take an injury, which weakens it until a camp tends it."),
        N_(
            "On easy the fallen return wounded, and three lost battles may be fought again. Otherwise the dead stay "
            "dead, and a lost or drawn battle ends the run."
        ),
    ],
    N_("The squad"): [
        N_(
            "Each level adds life and damage, and offers three cards: abilities or perks. Three abilities can be "
            "equipped; a charm may add a fourth."
        ),
        N_(
            "With enough levels, gold promotes a fighter to tier 2 and then tier 3, where it gains an ability of its "
            "own."
        ),
        N_("A fighter wears a weapon, something on the body, and a charm. The gear of the dead goes to the stash."),
        N_(
            "A blacksmith takes a place in the squad and does not fight, but mends most of everyone's armor after "
            "each battle."
        ),
        N_("Undo takes back any purchase or swap until you travel on or fight."),
    ],
}


def lesson_steps() -> list[LessonStep]:
    return [
        LessonStep(
            N_("Your squad stands at the start of the road. Tap the next stop to see what it holds."),
            ("1b",),
            NewGame("campaign", _DRILL, seed=1),
        ),
        LessonStep(
            N_("A stop tells what must be done there, who waits, and what is to be won. Travel there."), ("travel",)
        ),
        LessonStep(N_("Before a battle you place the squad. Tap a unit, then a lit hex."), ("e5", "c5")),
        LessonStep(
            N_("It is a Hex Battle, which has a lesson of its own. Begin, and let Auto fight this one."),
            ("fight", "auto"),
        ),
        LessonStep(N_("A victory brings gold and experience. But wounds and dents stay."), ("proceed",)),
        LessonStep(N_("It also brings one reward of your choice. Tap a card, then take it."), ("reward:1", "proceed")),
        LessonStep(N_("Healing and repairs cost gold that could buy gear. This time, heal everyone."), ("heal_all",)),
        LessonStep(N_("Shops sell gear and hire out fighters, and shrines teach. Tap the shop to look."), ("2b",)),
        LessonStep(N_("Tap a member at the bottom to equip it. A gold plus means that a new level offers cards.")),
    ]


def rules() -> list[Page]:
    return [Page(_(title), [_(text) for text in texts]) for title, texts in _PAGES.items()]

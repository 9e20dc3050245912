"""The Campaign's lesson and rules sheet."""

from components.campaign.scenario import CampaignScenario
from game.locale import N_, _
from game.match.new_game import NewGame
from game.screens.base.lesson import LessonStep
from game.screens.base.rules_sheet import Page

_DRILL = CampaignScenario(squad="gate_watch", difficulty="easy", road=("battle", "shop", "shrine", "battle"))


def lesson_steps() -> list[LessonStep]:
    return [
        LessonStep(
            N_("Your squad stands at the start of the road. Tap the next stop to see what it holds."),
            ("1b",),
            NewGame("campaign", _DRILL, seed=1),
        ),
        LessonStep(N_("Three outlaws, and gold to be won. Travel there."), ("travel",)),
        LessonStep(N_("Before a battle you place the squad. Tap a unit, then a lit hex."), ("e2", "g2")),
        LessonStep(
            N_("It is a Hex Battle, which has a lesson of its own. Begin, and let Auto fight this one."),
            ("fight", "auto"),
        ),
        LessonStep(N_("A victory brings gold and experience. But wounds and dents stay."), ("proceed",)),
        LessonStep(N_("Gold heals and repairs. Heal everyone now."), ("heal_all",)),
        LessonStep(N_("Shops sell gear and hire out fighters, and shrines teach. Tap the shop to look."), ("2b",)),
        LessonStep(N_("Tap a member at the bottom to equip it. A gold plus means a new ability or a promotion.")),
    ]


def rules() -> list[Page]:
    return [
        Page(
            _("The road"),
            [
                _(
                    "Lead a squad of up to six through three regions, and win the last battle. Tap any stop to see "
                    "what it holds."
                ),
                _(
                    "Battles give gold and experience, and hard ones give gear too. They follow the rules of the Hex "
                    "Battle."
                ),
                _(
                    "A camp gives one free night: sleep, mending or drill. Shops sell gear and potions. Both have "
                    "recruits. Shrines teach for gold."
                ),
                _(
                    "Life and armor carry over from battle to battle, and charges refill. Gold heals and repairs "
                    "anywhere between battles."
                ),
                _(
                    "On easy the fallen return wounded, and three lost battles may be fought again. Otherwise the "
                    "dead stay dead, and a lost or drawn battle ends the run."
                ),
            ],
        ),
        Page(
            _("The squad"),
            [
                _(
                    "Each level adds life and damage, and teaches one ability of your choice. Three can be equipped; "
                    "a charm may add a fourth."
                ),
                _(
                    "With enough levels, gold promotes a fighter to tier 2 and then tier 3, where it gains an ability "
                    "of its own."
                ),
                _(
                    "A fighter wears a weapon, something on the body, and a charm. The gear of the dead goes to the "
                    "stash."
                ),
                _(
                    "A blacksmith takes a place in the squad and does not fight, but mends most of everyone's armor "
                    "after each battle."
                ),
                _("Undo takes back any purchase or swap until you travel on or fight."),
            ],
        ),
    ]

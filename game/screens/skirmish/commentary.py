"""A Skirmish's review in sentences. The board marks the pieces that they are about."""

from collections.abc import Sequence

from components.review import Reason
from components.skirmish.messages import Attack, Move, SkirmishAction, SkirmishView
from game.locale import N_, _
from game.screens.base.commentary import Commentary
from game.screens.skirmish.narration import unit_named
from systems.skirmish.ai.position import gap
from systems.skirmish.board import unit_at
from systems.skirmish.review.imagining import after

_OBJECTS = {"guardian": N_("the guardian"), "soldier": N_("the soldier")}
"""They are only ever a verb's object, so a language with cases needs one form."""
_SENTENCES = {
    "spared": N_("This spared {unit}, who could have been cut down at once."),
    "doomed": N_("This left {unit} where the enemy's next blows kill him."),
    "blows_unstruck": N_("This passed up a blow at {unit}, who stood within reach."),
    "outnumbered": N_("This left {unit} where more than one enemy can strike him."),
    "first_blow": N_("This walked {unit} up to an enemy, and handed that enemy the first blow."),
    "stayed": N_("This kept {unit} in an exchange of blows that he should have left."),
    "wrong_target": N_("The blows fell in the wrong place: it was {unit} that they should have worn down."),
    "kept_out": N_("This left {unit} out of the fight while his comrades take the blows."),
    "chance_to_close": N_("This was the moment to send {unit} in, before the enemy could close ranks."),
    "stranded": N_("This left {unit} on his own, where the enemy can gang up on him."),
    "too_far": N_("This left {unit} too far back to join the coming fight."),
    "open_to_a_gang": N_("This left {unit} where several enemies can fall on him at once."),
    "worse_ground": N_("From these tiles the enemy gets the better of the coming exchange."),
}


def why(view: SkirmishView, reason: Reason) -> str:
    return _(_SENTENCES[reason.code]).format(unit=reason.unit and _(_OBJECTS[unit_named(view, reason.unit).kind]))


def tell(view: SkirmishView, actions: Sequence[SkirmishAction]) -> str:
    """Pieces of one kind look alike, so a walk goes by whether it ends nearer the enemy."""
    deeds = [_deed(after(view, actions[:done]), it) for done, it in enumerate(actions) if isinstance(it, Move | Attack)]
    return ", ".join(
        deed if (times := deeds.count(deed)) == 1 else f"{deed} ({times}×)" for deed in dict.fromkeys(deeds)
    ) or _("all stay put")


def _deed(view: SkirmishView, action: Move | Attack) -> str:
    unit, target = unit_at(view, action.at), unit_at(view, action.to)
    assert unit
    if target:
        return _("strike {unit}").format(unit=_(_OBJECTS[target.kind]))
    foes = [it.at for it in view.units if it.side != unit.side]
    was, now = gap(action.at, foes), gap(action.to, foes)
    text = (
        _("send {unit} in")
        if now == 1
        else _("bring {unit} closer")
        if now < was
        else _("move {unit} away")
        if now > was
        else _("shift {unit}")
    )
    return text.format(unit=_(_OBJECTS[unit.kind]))


COMMENTARY = Commentary(why, tell)

"""A battle of the road in words, before it is fought and after: its goals, its omen, and why it was lost."""

from components.campaign.content import Content
from components.campaign.omens import Omen
from components.campaign.road import Fight
from components.hex_battle.missions import Mission
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.phrase import Phrase, Term, joined, marked
from game.locale import _, ngettext
from game.screens.campaign import boost_cards
from game.screens.campaign.member_cards import foe_title
from game.screens.hex_battle.wording import mission_words, sentences
from game.screens.hex_battle.wording.glossary import say


def goal_text(mission: Mission | None, fight: Fight, content: Content) -> str:
    """What the squad must do, with the numbers that it takes."""
    mission = mission or Mission("destroy")
    own = mission.side == "blue"
    named = next((foe_title(it, content) for it in (*fight.foes, *fight.allies) if it.name == mission.unit), "")
    parts = [mission_words.task_of(mission, named, own)]
    if mission.goal == "break_out":
        text = _("get {count} out") if own else _("lost if {count} get out")
        parts.append(text.format(count=mission.count))
    if mission.goal == "hold":
        parts.append(ngettext("score {count} point", "score {count} points", mission.count).format(count=mission.count))
    if rounds := mission.rounds:
        lasting = ngettext("for {count} round", "for {count} rounds", rounds)
        racing = ngettext("within {count} round", "within {count} rounds", rounds)
        parts.append((lasting if mission_words.wins_in_time(mission, own) else racing).format(count=rounds))
    return (" · " if mission.goal in ("break_out", "hold") else " ").join(parts)


def omen_text(omen: Omen) -> Phrase:
    """One that only changes numbers is told in rule words, with its own description a tap away."""
    sides = [(_("Your squad has {gains}."), omen.squad), (_("The foes have {gains}."), omen.foes)]
    if omen.squad == omen.foes:
        sides = [(_("Everyone has {gains}."), omen.foes)]
    said = [say(text, gains=sentences.listed(gains)) for text, boost in sides if (gains := boost_cards.gains_of(boost))]
    numbers = Omen(
        id=omen.id, title=omen.title, description=omen.description, squad=omen.squad, foes=omen.foes, gold=omen.gold
    )
    if not said or omen != numbers or any(boost.resist or boost.passives for _text, boost in sides):
        return joined(": ", [_(omen.title), _(omen.description)])
    return joined(": ", [marked(Term(_(omen.title), _(omen.description), theme.WARNING)), joined(" ", said)])


def why_lost(reason: str, field: HexView | None) -> str:
    """`field` is the battle as it ended."""
    if reason == "limit":
        return _("Night fell, and neither side held the field.")
    if field is None or (all(it.side != "blue" for it in field.units) and reason != "break_out"):
        return _("Nobody was left standing.")
    objective = mission_words.main_objective(field)
    mission, own = objective.mission, objective.mission.side == "blue"
    if mission.goal == ("protect" if own else "slay"):
        return _("{unit} had to live, and is dead.").format(unit=_(objective.title))
    if mission.goal == "break_out":
        return _("Too few got out.") if own else _("The foes got away.")
    if mission.goal == "hold" and max(objective.score, objective.against) >= mission.count:
        return _("The foes held the marked hexes.")
    return _("Time ran out in round {round}.").format(round=field.round)

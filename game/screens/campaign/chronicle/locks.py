"""What is still to be opened, what it asks, and what a run has just opened."""

from collections.abc import Sequence

from components.campaign.content import Content, Difficulty, Lore, Squad
from components.campaign.unlocks import Unlock
from components.chronicle import Run
from game.content.campaign import stock_content
from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, END, Column, Row, Stack, Widget
from game.hud.phrase import joined
from game.hud.prose import Prose
from game.hud.widgets import Label, heading, picture
from game.locale import _, ngettext
from game.screens.campaign import difficulty_words
from game.screens.campaign.roster import crest_of
from game.shell.navigator import Navigator
from systems.campaign import unlocks


def asks(unlock: Unlock, lore: Lore) -> str:
    count = unlock.count
    if unlock.by == "goals":
        text = ngettext(
            "Meet the optional goal of {count} battle", "Meet the optional goals of {count} different battles", count
        )
    else:
        text = _("Win a run") if count == 1 else ngettext("Win {count} run", "Win {count} runs", count)
    if unlock.difficulty is None:
        return text.format(count=count)
    level = _(lore.difficulties[unlock.difficulty].title)
    return _("{deed} on {difficulty}").format(deed=text.format(count=count), difficulty=level)


def title_of(entry: Squad | Difficulty, lore: Lore) -> str:
    return _(entry.title) if isinstance(entry, Squad) else difficulty_words.full_title(entry, lore)


def lock_note(unlock: Unlock, lore: Lore, runs: Sequence[Run], id: str) -> Widget:
    """At the muster, which offers what was open when its run was made."""
    done = unlocks.progress(unlock, runs)
    tally = f" ({done} / {unlock.count})" if unlock.count > 1 else ""
    locked = _("Locked. {condition}.").format(condition=asks(unlock, lore) + tally)
    text = _("Open from your next campaign on.") if done == unlock.count else locked
    words = Label(text, theme.SMALL + 1, theme.WARNING, id=id, face="bold", grow=1, width=0)
    return Row([picture(shell_icons.padlock, theme.WARNING, 18), words], align=CENTRE)


def unlock_row(entry: Squad | Difficulty, unlock: Unlock, content: Content, runs: Sequence[Run]) -> Widget:
    done, lore = unlocks.progress(unlock, runs), content.lore
    is_open = done == unlock.count
    colour = theme.GOOD if is_open else theme.WARNING
    if isinstance(entry, Squad):
        sign, gives = crest_of(entry.members[-1], content, 44), joined("", [_(entry.description)])
    else:
        sign = heading(difficulty_words.numeral(entry, lore), 26, align=CENTRE)
        gives = joined(" ", difficulty_words.what_it_adds(entry, content))
    head = [
        Label(title_of(entry, lore), theme.BODY, theme.CREAM, face="bold", wrap=False),
        Label(asks(unlock, lore), theme.SMALL - 1, colour, id=f"asks:{entry.id}", align=END, grow=1, width=0),
    ]
    state = [
        picture(icons.tick if is_open else shell_icons.padlock, colour, 18),
        Label(f"{done} / {unlock.count}", theme.SMALL - 1, colour, id=f"progress:{entry.id}", face="bold", wrap=False),
    ]
    parts = [
        Stack([sign], width=48),
        Column([Row(head, align=CENTRE), Prose(gives, theme.SMALL - 1, theme.MUTED)], gap=0, grow=1, width=0),
        Column(state, gap=1, align=CENTRE, width=48),
    ]
    return Row(parts, gap=10, pad=(8, 3), align=CENTRE, fill=theme.WELL, grow=1)


def just_opened(navigator: Navigator) -> list[str]:
    """By the run on screen. One that was begun with older content opens today's squads and ranks too."""
    run, lore = navigator.run_in_play(), stock_content().lore
    return [title_of(it, lore) for it in unlocks.opened_by(run, lore, navigator.chronicle.runs())] if run else []


def announcement(titles: Sequence[str]) -> Widget | None:
    if not titles:
        return None
    text = Label(_("Unlocked: {names}").format(names=" · ".join(titles)), colour=theme.GOLD, id="unlocked", face="bold")
    parts = [picture(shell_icons.crown, theme.GOLD, 24), Column([text], grow=1, width=0)]
    return Row(parts, gap=10, pad=(12, 8), align=CENTRE, fill=theme.WELL, edge=theme.GOLD)

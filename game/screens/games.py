"""The ways into a game: starting, continuing, learning and watching."""

from game.locale import _
from game.match.match import Match, fresh_seed
from game.screens.modes import MODES
from game.screens.notices import describe_problem
from game.screens.shell import Shell
from game.storage.shelves import OTHER, PUZZLES, Problem, Shelf
from game.storage.stored_game import StoredGame


def play(shell: Shell, session: StoredGame) -> None:
    shell.show(MODES[session.match.mode.name].screens.play(shell, session))
    if session.slot:
        if session.slot.shelf.name != shell.settings.last_shelf:
            shell.change_settings(last_shelf=session.slot.shelf.name)
        shell.sessions[session.slot.shelf.name] = session


def start(shell: Shell, match: Match, shelf: str | None = None) -> None:
    """Make this the game in progress of its mode, or of another shelf. Undo brings back the one that was."""
    shelf = shelf or match.mode.name
    session = StoredGame.begin(match, Shelf(shelf), instead_of=in_progress(shell, shelf))
    play(shell, session)
    save(shell, session)


def shelf_of_scenario(match: Match) -> str:
    """One that leaves the mode's own game in progress alone. Campaigns are kept side by side in any case."""
    if MODES[match.mode.name].solo:
        return match.mode.name
    return PUZZLES if is_puzzle(match) else OTHER


def is_puzzle(match: Match) -> bool:
    return bool(getattr(match.scenario, "win_within", None))


def in_progress(shell: Shell, shelf: str) -> StoredGame | None:
    """From memory if it has been open in this run, since the disk may have refused it."""
    if shelf in shell.sessions:
        return shell.sessions[shelf]
    problems: list[Problem] = []
    session = StoredGame.resume(Shelf(shelf), problems)
    if problems:
        after = [_("The game goes on from the save before it.")] if session else []
        shell.notices.warn(" ".join([*map(describe_problem, problems), *after]))
    return session


def has_game(shell: Shell, shelf: str) -> bool:
    return shelf in shell.sessions or bool(Shelf(shelf).slots())


def resume(shell: Shell, shelf: str) -> bool:
    if session := in_progress(shell, shelf):
        play(shell, session)
    return session is not None


def open_last(shell: Shell) -> None:
    if not any(resume(shell, shelf) for shelf in dict.fromkeys((shell.settings.last_shelf, "skirmish"))):
        session = StoredGame.begin(Match.new("skirmish", seed=fresh_seed()), Shelf("skirmish"))
        play(shell, session)
        save(shell, session)


def save(shell: Shell, session: StoredGame) -> None:
    if session.slot is None:
        return
    match, solved = session.match, shell.settings.puzzles_solved
    if is_puzzle(match) and match.result and match.result.winner == "blue" and match.scenario.title not in solved:
        shell.change_settings(puzzles_solved=(*solved, match.scenario.title))
    try:
        session.save()
    except OSError as error:
        shell.report_disk(error)
    else:
        shell.report_disk(None)


def watch(shell: Shell, match: Match) -> None:
    from game.screens.replay import ReplayScreen  # it starts games in turn

    shell.show(ReplayScreen(shell, match))

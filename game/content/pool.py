"""The player's content files together. Each folder sees its own first, so two packs may use one name."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from components.campaign.content import Content
from game.content.additions import LeftOut, with_additions
from game.content.documents import Document
from game.content.errors import ContentError, Note
from game.content.folders import parts_of, reading_order
from game.content.reader import error_at
from game.locale import N_

_Merged = tuple[Content, dict[Path, LeftOut]]
_UNKNOWN_NAME = re.compile(r"(?:unknown [a-z ]+|no ground has the letter) '([^']+)'")
_RIVAL = N_("{other} has a different “{name}”, so this file counts only for the scenarios beside it.")


class Pool:
    def __init__(self, shared: Sequence[Document], neighbours: Sequence[Document], centre: Path) -> None:
        """`neighbours` count only in their own folder. A game without a scenario file is played as if in `centre`."""
        self._shared = [it for it in shared if it.may_be_content]
        self._neighbours = [it for it in neighbours if it.may_be_content and it.looks_like_ours]
        self._centre = centre
        self._merged: dict[Path, _Merged] = {}

    @property
    def documents(self) -> list[Document]:
        return [*self._shared, *self._neighbours]

    def content(self, folder: Path | None = None) -> Content:
        return self._seen_from(folder or self._centre)[0]

    def problem_of(self, document: Document) -> ContentError | None:
        """Why a content file is left out even in its own folder."""
        if document.problem:
            return document.problem
        left_out = self._seen_from(document.path.parent)[1].get(document.path)
        return error_at(document.path, left_out.place, left_out.cause) if left_out else None

    def notes(self) -> Iterator[Note]:
        """Of the files that are sound in their own folder, but give way to another outside it."""
        if not self._shared:
            return
        for path, (place, _, rival) in self._seen_from(self._centre)[1].items():
            if rival and path not in self._seen_from(path.parent)[1]:
                yield Note(path, _RIVAL, {"other": rival, "name": place[-1]})

    def explained(self, problem: ContentError) -> ContentError:
        """The same, but if it is of an unknown name that a faulty file has, with that file's fault too."""
        if not (name := _UNKNOWN_NAME.search(problem.cause)):
            return problem
        for document in self.documents:
            if document.path != problem.file and document.defines(name[1]) and (fault := self.problem_of(document)):
                cause = f"{problem.cause[: name.end()]}, because the file that has it is left out: {fault}"
                return ContentError(problem.file, cause, line=problem.line, entry=problem.entry)
        return problem

    def _seen_from(self, folder: Path) -> _Merged:
        if folder not in self._merged:
            self._merged[folder] = self._merge(folder)
        return self._merged[folder]

    def _merge(self, folder: Path) -> _Merged:
        place = parts_of(folder)
        near = [it for it in self._neighbours if parts_of(it.path.parent) == place]
        if folder != self._centre and not near:
            usual = self._seen_from(self._centre)
            if not any(it.rival for it in usual[1].values()):
                return usual  # With no clash the order does not matter, and a hundred packs need one merge.
        files = {it.path: it.additions for it in (*self._shared, *near) if it.additions}
        order = sorted(files, key=lambda path: (_distance(place, parts_of(path.parent)), reading_order(path)))
        return with_additions({path: files[path] for path in order})


def _distance(start: tuple[str, ...], end: tuple[str, ...]) -> tuple[int, bool]:
    """How many folders up one must go, and whether down again."""
    shared = sum(start[:length] == end[:length] for length in range(1, len(start) + 1))
    return len(start) - shared, len(end) > shared

"""A language's translations. What cannot be used is left out and listed, so it shows in English and never raises."""

import gettext
import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.disk import cause_of, read_limited
from game.locale.placeholders import misfit
from game.locale.po import Entry, decoded, entries_of

MOST_BYTES = 4 * 1024 * 1024
_PLURAL_RULE = re.compile(r"\bplural\s*=\s*([^;\n]+)")

_Rule = Callable[[int], int]


class Flaw(NamedTuple):
    file: Path
    line: int | None
    cause: str
    fuzzy: bool = False
    """An entry that its translator has not yet approved is no fault."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"


class Catalogue:
    def __init__(self, paths: Iterable[Path]) -> None:
        """Of two files that have one message, the first is used."""
        self.flaws: list[Flaw] = []
        self._messages: dict[tuple[str | None, str], str] = {}
        self._plurals: dict[str, tuple[Path, dict[str, str]]] = {}
        # Editors differ in how many forms they give a language, so each file goes by its own header.
        self._rules: dict[Path, _Rule] = {}
        for path in paths:
            try:
                entries = entries_of(decoded(read_limited(path, MOST_BYTES)))
            except (OSError, ValueError) as error:
                self.flaws.append(Flaw(path, None, cause_of(error)))
                continue
            if not entries:
                self.flaws.append(Flaw(path, None, "it has no entries"))
            for entry in entries:
                self._add(path, entry)

    def gettext(self, message: str) -> str:
        return self._messages.get((None, message), message)

    def pgettext(self, context: str, message: str) -> str:
        return self._messages.get((context, message), message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        english = singular if count == 1 else plural
        if singular not in self._plurals:
            return english
        path, forms = self._plurals[singular]
        rule = self._rules.get(path) or next(iter(self._rules.values()), lambda count: int(count != 1))
        try:
            return forms.get(f"msgstr[{rule(count)}]", english)
        except ArithmeticError:
            return english

    def translations(self) -> list[str]:
        return [*self._messages.values(), *(form for _, forms in self._plurals.values() for form in forms.values())]

    def _add(self, path: Path, entry: Entry) -> None:
        fields = entry.fields
        if entry.bad_line or "msgid" not in fields:
            cause = "this is not a line of a .po file; look for a missing quote, or one that needs a backslash"
            self.flaws.append(Flaw(path, entry.bad_line or entry.line, cause))
        elif not fields["msgid"]:
            self._add_header(path, entry)
        elif len(fields) == 2 and (text := fields.get("msgstr")) and not (entry.fuzzy or misfit(text, fields["msgid"])):
            self._messages.setdefault((None, fields["msgid"]), text)  # the usual case, for a quick start
        elif forms := {key: text for key, text in fields.items() if text and key.startswith("msgstr")}:
            if entry.fuzzy:
                self.flaws.append(Flaw(path, entry.line, "it is marked fuzzy, so the English is shown", fuzzy=True))
            elif fault := _fault_of(fields, forms):
                self.flaws.append(Flaw(path, entry.line, f"{fault}, so the English is shown"))
            elif "msgid_plural" in fields:
                self._plurals.setdefault(fields["msgid"], (path, forms))
            else:
                self._messages.setdefault((fields.get("msgctxt"), fields["msgid"]), forms["msgstr"])

    def _add_header(self, path: Path, entry: Entry) -> None:
        written = _PLURAL_RULE.search(entry.fields.get("msgstr", ""))
        if written and written[1].strip() != "EXPRESSION":  # as a template has it
            try:
                self._rules[path] = _rule(written[1])
            except (ValueError, SyntaxError, ArithmeticError):
                self.flaws.append(Flaw(path, entry.line, f"its Plural-Forms has no sound rule: {written[1]!r}"))


@cache
def _rule(expression: str) -> _Rule:
    rule: _Rule = gettext.c2py(expression)
    rule(1)
    return rule


def _fault_of(fields: dict[str, str], forms: dict[str, str]) -> str | None:
    sources = [fields[key] for key in ("msgid", "msgid_plural") if key in fields]
    if any((key == "msgstr") != (len(sources) == 1) for key in forms):
        return "msgid takes msgstr, and msgid_plural takes msgstr[0] and so on"
    return next(filter(None, (misfit(form, *sources) for form in forms.values())), None)

"""Reads .po files as they are, so that no built file can go stale. A full parser would take a tenth of the start."""

import gettext
import json
import re
from collections.abc import Iterable

_FIELD = re.compile(r'^(msgctxt|msgid|msgid_plural|msgstr)(?:\[(\d)\])? ((?:".*"\n?)+)', re.MULTILINE)
_PLURAL_RULE = re.compile(r"plural=([^;]+);")


class Catalogue(gettext.GNUTranslations):
    def __init__(self, texts: Iterable[str]) -> None:
        super().__init__()
        messages: dict[str | tuple[str, int], str] = {}
        context = key = ""
        for field, form, quoted in _FIELD.findall("\n".join(texts)):
            text = (
                "".join(map(json.loads, quoted.splitlines()))
                if "\\" in quoted or '"\n"' in quoted
                else quoted.strip()[1:-1]
            )
            if field == "msgctxt":
                context = f"{text}\x04"
            elif field == "msgid":
                context, key = "", context + text
            elif field == "msgstr" and text:
                messages[(key, int(form)) if form else key] = text
        self._catalog = messages
        rule = _PLURAL_RULE.search(messages.get("", ""))
        self.plural = gettext.c2py(rule[1] if rule else "n != 1")

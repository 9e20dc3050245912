"""Every name that a save can hold. `python -m tests.game.storage.save_schema` records them for the present format."""

from pathlib import Path

from msgspec import inspect

from game.match.history import Step
from game.match.modes import MODE_NAMES, mode_named
from game.storage import saves
from game.storage.migrations import SavedGame
from systems.snapshots import saved_names

RECORD = Path(__file__).parents[2] / "fixtures" / f"format-{saves.VERSION}" / "names.txt"


def names_in_saves():
    """A line for each record, by its place and its keys. Class names play no part, so they may change."""
    lines = [*_lines("save", inspect.type_info(SavedGame), {Step}), *_lines("step", inspect.type_info(Step), set())]
    for mode in MODE_NAMES:
        rules, seen = mode_named(mode).rules, set()
        parts = {name: kind for kind, name in saved_names(rules.components).items()}
        parts |= {part: getattr(rules, f"{part}_type") for part in ("scenario", "action", "event", "choice")}
        for name, kind in sorted(parts.items()):
            lines += _lines(f"{mode} {name}", inspect.type_info(kind), seen)
    return lines


def _lines(place, kind, seen):
    if isinstance(kind, inspect.StructType | inspect.DataclassType):
        if kind.cls not in seen:
            seen.add(kind.cls)
            place += f":{kind.tag}" if getattr(kind, "tag", None) else ""
            yield f"{place} = {' '.join(it.encode_name + '?' * (not it.required) for it in kind.fields)}".rstrip()
            for field in kind.fields:
                yield from _lines(f"{place}.{field.encode_name}", field.type, seen)
    elif isinstance(kind, inspect.LiteralType):
        if kind.values not in seen:
            seen.add(kind.values)
            yield f"{place} is one of {' '.join(kind.values)}"
    else:
        inner = [getattr(kind, name, None) for name in ("type", "item_type", "key_type", "value_type")]
        by_tag = sorted(getattr(kind, "types", ()), key=lambda it: getattr(it, "tag", None) or "")
        for part in filter(None, [*inner, *by_tag, *getattr(kind, "item_types", ())]):
            yield from _lines(place, part, seen)


if __name__ == "__main__":
    RECORD.parent.mkdir(exist_ok=True)
    RECORD.write_text("".join(f"{line}\n" for line in names_in_saves()))

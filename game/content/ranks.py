"""A rank names the difficulty that it is `above`, and gives only what it adds."""

from typing import Any

_OWN = ("title", "description", "unlock")


def resolved(difficulties: dict[str, Any]) -> dict[str, Any]:
    """The plain difficulties, and then the ranks with all their terms. A rank comes after the one that it is above."""
    whole = {name: it for name, it in difficulties.items() if "above" not in it}
    for name, rank in difficulties.items():
        if name not in whole:
            whole[name] = _added({key: it for key, it in whole[rank["above"]].items() if key not in _OWN}, rank)
    return whole


def _added(below: Any, own: Any) -> Any:
    """Tables are merged and lists joined. Any other value takes the place of the one below."""
    if isinstance(below, dict):
        return below | {key: _added(below.get(key), it) for key, it in own.items()}
    return below + own if isinstance(below, list) else own

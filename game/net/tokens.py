"""A seat's token, and what follows from it. The server stores only keys, from which no token can be had."""

import hashlib
import secrets

SECRET_BITS = 40


def new_token() -> str:
    return secrets.token_urlsafe(32)


def secret_of(token: str) -> int:
    """The secret in this host's invite."""
    return int(_digest("invite", token), 16) % (1 << SECRET_BITS)


def rematch_token(token: str) -> str:
    return _digest("rematch", token)


def seat_key(token: str) -> str:
    return _digest("seat", token)[:32]


def invite_key(secret: int) -> str:
    return "open" + _digest("guest", str(secret))[:28]


def _digest(purpose: str, text: str) -> str:
    return hashlib.sha256(f"hexfall {purpose} {text}".encode()).hexdigest()

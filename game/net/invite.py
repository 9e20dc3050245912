"""The invite: an address and a secret as one number, written in 32 signs that are hard to mistake."""

from ipaddress import IPv4Address, IPv6Address

from msgspec import Struct

from game.net.address import DEFAULT_PORT, Address, ip_of, read_address
from game.net.tokens import SECRET_BITS
from systems.refusal import Refused

SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
FEWEST_SIGNS, MOST_SIGNS, GROUP = 15, 130, 5
_LOOK_ALIKES = str.maketrans("OIL", "011", "-‐‑–—.,\u00ad\u200b\u2060\ufeff")
_NAME_LETTERS = " abcdefghijklmnopqrstuvwxyz0123456789.-_/"
_HOME_NETWORK = int(IPv4Address("192.168.0.0"))
_HOME, _IPV4, _IPV6, _NAMED = range(4)
_CHECK_SPACE, _PRIME = 32**3, 32749
"""Every invite is 1 modulo the prime, which no wrong sign and no swap of two neighbours can leave it."""


class Invite(Struct, frozen=True):
    address: Address
    secret: int

    def __repr__(self) -> str:
        return f"Invite({self.address!r}, …)"

    @property
    def text(self) -> str:
        address = self.address
        (form, number), own_port = _packed(address), address.port != DEFAULT_PORT
        if own_port:
            number = number << 16 | address.port
        number = (number << SECRET_BITS | self.secret) << 4 | form << 2 | own_port << 1 | address.tls
        number *= _CHECK_SPACE
        return grouped(_written(number + (1 - number) % _PRIME, SIGNS).rjust(FEWEST_SIGNS, "0"))


def read_invite(text: str) -> Invite:
    """Raises `Refused`, with a message that never repeats the text."""
    signs = tidied(text[: 4 * MOST_SIGNS])
    if not FEWEST_SIGNS <= len(signs) <= MOST_SIGNS or not set(signs) <= set(SIGNS):
        raise Refused("not_an_invite", f"this is not an invite: one has {FEWEST_SIGNS} or more letters and digits")
    number = _read(signs, SIGNS)
    try:
        if number % _PRIME != 1:
            raise ValueError
        number, flags = divmod(number // _CHECK_SPACE, 16)
        number, secret = divmod(number, 2**SECRET_BITS)
        number, port = divmod(number, 2**16) if flags & 2 else (number, DEFAULT_PORT)
        host, slash, path = _unpacked(flags >> 2, number).partition("/")
        return Invite(read_address(Address(host, port, bool(flags & 1), slash + path).url), secret)
    except (ValueError, Refused):
        raise Refused("invite_slip", "the invite has a typing slip; check it sign by sign") from None


def tidied(text: str) -> str:
    """Without spaces, dashes or unseen signs, in capitals, and with the letters that look like digits as those."""
    return "".join(text.split()).upper().translate(_LOOK_ALIKES)


def grouped(signs: str) -> str:
    return " ".join(signs[start : start + GROUP] for start in range(0, len(signs), GROUP))


def _packed(address: Address) -> tuple[int, int]:
    ip = ip_of(address.host)
    if isinstance(ip, IPv6Address):
        return _IPV6, int(ip)
    if ip is None or address.path:
        return _NAMED, _read(address.host + address.path, _NAME_LETTERS)
    return (_HOME, int(ip) - _HOME_NETWORK) if int(ip) >> 16 == _HOME_NETWORK >> 16 else (_IPV4, int(ip))


def _unpacked(form: int, number: int) -> str:
    if form == _NAMED:
        return _written(number, _NAME_LETTERS)
    return str(IPv6Address(number) if form == _IPV6 else IPv4Address(number + (form == _HOME) * _HOME_NETWORK))


def _written(number: int, digits: str) -> str:
    text = ""
    while number:
        number, digit = divmod(number, len(digits))
        text = digits[digit] + text
    return text


def _read(text: str, digits: str) -> int:
    number = 0
    for sign in text:
        number = number * len(digits) + digits.index(sign)
    return number

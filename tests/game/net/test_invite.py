"""Invites and addresses as text. Nothing is dialled."""

from ipaddress import IPv4Address, IPv6Address
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.net.address import DEFAULT_PORT, Address, read_address
from game.net.invite import SIGNS, Invite, read_invite
from systems.refusal import Refused

LABELS = st.text("abcxyz019-_", min_size=1, max_size=12)
NAMES = st.lists(LABELS, min_size=1, max_size=4).map(".".join)
PATHS = st.lists(LABELS, max_size=3).map(lambda parts: "".join(f"/{it}" for it in parts))
PORTS = st.sampled_from([DEFAULT_PORT, 1, 80, 443, 65535]) | st.integers(1, 65535)
SECRETS = st.sampled_from([0, 2**40 - 1]) | st.integers(0, 2**40 - 1)
HOME = Invite(Address("192.168.1.5"), 0x123456789A)
INVITES = [
    HOME,
    Invite(Address("192.168.0.0"), 0),
    Invite(Address("10.0.0.7", 5000), 2**40 - 1),
    Invite(Address("2001:db8::1", tls=True), 77),
    Invite(Address("example.org", 443, True, "/hexfall"), 0xFEDCBA9876),
]


def refusal_of(read, text):
    with pytest.raises(Refused) as raised:
        read(text)
    return raised.value


@pytest.mark.parametrize(
    ("hosts", "paths"),
    [
        (st.integers(0, 65535).map(lambda it: str(IPv4Address("192.168.0.0") + it)), st.just("")),
        (st.integers(0, 2**32 - 1).map(lambda it: str(IPv4Address(it))), PATHS),
        (st.integers(0, 2**128 - 1).map(lambda it: str(IPv6Address(it))), st.just("")),
        (NAMES | st.just(f"{'z' * 63}.{'_' * 36}"), st.just("")),
        (NAMES, PATHS),
    ],
    ids=["home", "IPv4", "IPv6", "name", "path"],
)
@given(data=st.data())
def test_every_form_of_address_comes_back(hosts, paths, data):
    address = data.draw(st.builds(Address, hosts, PORTS, st.booleans(), paths))
    invite = Invite(address, data.draw(SECRETS))
    assert read_invite(invite.text) == invite
    assert read_address(address.url) == address


@pytest.mark.parametrize("invite", [HOME, Invite(Address("192.168.255.255", tls=True), 2**40 - 1), INVITES[1]])
def test_on_a_home_network_it_is_three_groups_of_five(invite):
    assert [len(group) for group in invite.text.split()] == [5, 5, 5]


def test_the_spelling_is_fixed_since_another_version_must_read_it_to_be_told_to_update():
    assert HOME.text == "042H4 D2PF2 D089P"


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda it: it.replace(" ", ""),
        lambda it: " \t".join(it) + "\r\n",
        lambda it: it.replace(" ", "–") + ".",
        lambda it: "\ufeff" + it.replace(" ", "\xa0\u200b"),
        lambda it: it.replace("0", "O").replace("1", "I"),
        lambda it: it.replace("0", "o").replace("1", "l"),
    ],
)
def test_case_spaces_and_look_alikes_are_forgiven(typed):
    assert [read_invite(typed(it.text)) for it in INVITES] == INVITES


@pytest.mark.parametrize("invite", INVITES, ids=lambda it: it.address.host)
def test_every_wrong_sign_and_every_swap_of_neighbours_is_caught(invite):
    signs = invite.text.replace(" ", "")
    places = range(len(signs))
    wrong = {signs[:at] + sign + signs[at + 1 :] for at in places for sign in SIGNS}
    swapped = {signs[:at] + signs[at : at + 2][::-1] + signs[at + 2 :] for at in places}
    assert {refusal_of(read_invite, it).code for it in (wrong | swapped) - {signs}} == {"invite_slip"}


def test_a_sign_dropped_or_doubled_is_caught():
    """By chance, but for one in 32,749. A doubled zero at the start changes nothing."""
    chance = Random(0)
    for invite in [Invite(it.address, chance.getrandbits(40)) for it in INVITES * 8]:
        signs = invite.text.replace(" ", "")
        for at in range(len(signs) - len(signs.lstrip("0")), len(signs)):
            refusal_of(read_invite, signs[:at] + signs[at + 1 :])
            refusal_of(read_invite, signs[: at + 1] + signs[at:])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "7" * 14,
        "7" * 131,
        "7" * 10**7,
        "U" * 15,
        "ž" * 15,
        "\x1b[2J" * 9,
        "\ud800" * 15,
        "٣" * 15,
        "ws://127.0.0.1:47615",
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_what_is_no_invite_is_refused_in_words_that_do_not_repeat_it(text):
    assert refusal_of(read_invite, text).message == "this is not an invite: one has 15 or more letters and digits"


@pytest.mark.parametrize("address", [Address("a..b"), Address("a b"), Address("a", 0), Address("a", path="//b")])
def test_an_invite_whose_sum_is_right_but_whose_address_is_none_is_refused(address):
    assert refusal_of(read_invite, Invite(address, 1).text).code == "invite_slip"


@pytest.mark.parametrize(
    ("url", "address"),
    [
        (" WS://Example.ORG:5/a/b/ ", Address("example.org", 5, False, "/a/b")),
        ("wss://example.org", Address("example.org", 443, True)),
        ("ws://192.168.1.5", Address("192.168.1.5", 80)),
        ("ws://[2001:DB8:0::1]:9", Address("2001:db8::1", 9)),
    ],
)
def test_an_address_is_read(url, address):
    assert read_address(url) == address


@pytest.mark.parametrize(
    "url",
    [
        *("", "example.org", "http://example.org", "ws://", "ws://:5", "ws://a:0", "ws://a:65536", "ws://a:x"),
        *("ws://me:word@a", "ws://a?word", "ws://a#word", "ws://a/B", "ws://a b", "ws://ž.cz", "ws://a\0", "ws://a..b"),
        *("ws://[::1", "ws://[::1]/a", "ws://[fe80::1%eth0]", f"ws://{'a' * 64}", f"ws://a/{'b' * 99}"),
    ],
)
def test_a_bad_address_is_refused_with_an_example(url):
    assert refusal_of(read_address, url).message.startswith("a server's address looks like ws://192.168.1.5:47615 or")

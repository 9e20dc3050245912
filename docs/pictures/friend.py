from PIL import Image

from docs.pictures.studio import Studio
from tests.window.two_players import wait_for

_SIZE, _DIALOG = (1280, 720), (230, 70, 1050, 650)


def take(studio: Studio) -> None:
    host = studio.launch(size=_SIZE)
    host.tap("menu", "friends", "host", "host:duel", "start")
    wait_for(host, "invite")
    invite, sheet = host.controls["invite"]["text"].replace(" ", ""), host.screenshot().crop(_DIALOG)
    guest = studio.launch(size=_SIZE)
    guest.tap("menu", "friends", "join", *(f"key:{sign}" for sign in invite[:13]))
    both = Image.new("RGB", (2 * sheet.width, sheet.height))
    both.paste(sheet)
    both.paste(guest.screenshot().crop(_DIALOG), (sheet.width, 0))
    studio.save(both, "friend")

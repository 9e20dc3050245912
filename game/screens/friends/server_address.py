"""Where a host enters the address of a server."""

from game.locale import _
from game.net.address import MOST_NAME_LETTERS, completed, read_address
from game.screens.friends.keypad import Keypad


class ServerAddress(Keypad):
    keys = "1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:/", ("wss://", "ws://", "_", "[", "]")
    most_letters = MOST_NAME_LETTERS + len("wss://[]:65535")

    def title(self) -> str:
        return _("A server")

    def prompt(self) -> str:
        return _("Type or paste its address, such as wss://example.org. Whoever runs it could see through the fog.")

    def verb(self) -> str:
        return _("Use it")

    def tidied(self, text: str) -> str:
        return text.strip().lower()

    def extended(self, signs: str) -> str:
        return signs + self.text.split("://")[-1] if signs.endswith("://") else super().extended(signs)

    def accept(self) -> None:
        read_address(url := completed(self.text))
        self.shell.change_settings(server_url=url, hosts_on_server=True)
        self.dismiss()

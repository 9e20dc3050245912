"""A bad line on the loopback address. It reads WebSocket frames, so that it can repeat whole messages."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from game.net.address import LOOPBACK

CHANCES = {
    "delayed": 0.1,
    "repeated": 0.1,
    "repeated late": 0.05,
    "cut": 0.004,
    "cut in mid-frame": 0.004,
    "silenced": 0.001,
}
LONGEST_DELAY = 0.2
_TEXT = 0x81


class Proxy:
    def __init__(self, dice: Random, silence: float) -> None:
        """A silenced connection stays open, and passes nothing, for so many seconds."""
        self.target: int | None = None
        """The server's port, while it runs."""
        self.harm = Counter[str]()
        self._dice, self._silence = dice, silence
        self._calls: set[asyncio.Task[None]] = set()

    async def start(self) -> str:
        """Returns its URL."""
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        return f"ws://{LOOPBACK}:{self._server.sockets[0].getsockname()[1]}"

    async def stop(self) -> None:
        self._server.close()
        for call in self._calls:
            call.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._calls.add(call := asyncio.create_task(self._relay(reader, writer)))
        call.add_done_callback(self._calls.discard)

    async def _relay(self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        writers, pumps = [to_client], []
        try:
            if self.target:
                from_server, to_server = await asyncio.open_connection(LOOPBACK, self.target)
                writers.append(to_server)
                ways = (from_client, to_server, "up"), (from_server, to_client, "down")
                pumps = [asyncio.create_task(self._pump(*way)) for way in ways]
                ended, _ = await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
                if "silenced" in [pump.result() for pump in ended]:
                    for pump in pumps:
                        pump.cancel()
                    await asyncio.sleep(self._silence)
                else:  # what is held back the other way still arrives, perhaps after its sender has died
                    await asyncio.wait(pumps, timeout=LONGEST_DELAY)
        except OSError:
            pass
        finally:
            for pump in pumps:
                pump.cancel()
            for writer in writers:
                writer.close()

    async def _pump(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, way: str) -> str:
        """Returns the harm that ended it, if any."""
        dice, past = self._dice, []
        with suppress(OSError, asyncio.IncompleteReadError):
            writer.write(await reader.readuntil(b"\r\n\r\n"))
            while not writer.is_closing():
                frame, harm = await _frame(reader), ""
                if frame[0] == _TEXT:
                    past.append(frame)
                    (harm,) = dice.choices([*CHANCES, ""], [*CHANCES.values(), 1 - sum(CHANCES.values())])
                    self.harm[f"{harm or 'passed'} {way}"] += 1
                if harm == "cut in mid-frame":
                    writer.write(frame[: dice.randrange(1, len(frame))])
                if harm in ("cut", "cut in mid-frame", "silenced"):
                    return harm
                if harm == "delayed":
                    await asyncio.sleep(dice.uniform(0, LONGEST_DELAY))
                again = frame if harm == "repeated" else dice.choice(past) if harm == "repeated late" else b""
                writer.write(frame + again)
        return ""


async def _frame(reader: asyncio.StreamReader) -> bytes:
    head = await reader.readexactly(2)
    is_masked, length = divmod(head[1], 128)
    if length >= 126:
        head += await reader.readexactly(2 if length == 126 else 8)
        length = int.from_bytes(head[2:])
    return head + await reader.readexactly(4 * is_masked + length)

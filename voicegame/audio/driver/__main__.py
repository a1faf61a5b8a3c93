"""Opens the devices named in its one argument, which is JSON. With none to open, it lists them."""

import json
import os
import sys
import threading
from typing import TYPE_CHECKING

from voicegame.audio.driver.outbox import Outbox
from voicegame.audio.wire import NO_PORTAUDIO, ROLES, Kind, take_packets

if TYPE_CHECKING:
    from voicegame.audio.driver.streams import Stream
    from voicegame.audio.wire import Role


def main() -> int:
    order = json.loads(sys.argv[1])
    streams: dict[Role, Stream] = {}
    threading.Thread(target=_feed_until_orphaned, args=(streams,), daemon=True).start()
    try:
        from voicegame.audio.driver.rack import Rack
    except OSError:
        return NO_PORTAUDIO
    rack = Rack(Outbox(), streams, {tuple(pair) for pair in order["avoid"]}, order["home"])
    for role in ROLES:
        if role in order["names"]:
            rack.open(role, order["names"][role])
        elif not order["names"]:
            rack.tell_names(role)
    rack.watch()
    return 0


def _feed_until_orphaned(streams: "dict[Role, Stream]") -> None:
    received = bytearray()
    try:
        while piece := os.read(0, 1 << 16):
            received += piece
            for packet in take_packets(received):
                if packet.kind == Kind.REST:
                    streams[packet.role].rest(True)
                else:
                    streams[packet.role].play(packet.content)
    finally:
        os._exit(0)  # after an error too, so that the game opens the devices afresh


if __name__ == "__main__":
    status = 1
    try:
        status = main()
    finally:
        os._exit(status)  # an orderly exit would wait for PortAudio

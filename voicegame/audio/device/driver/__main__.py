"""Opens the devices named in its one argument, which is JSON. With none to open, it lists them."""

import json
import os
import sys
from typing import TYPE_CHECKING

from voicegame.audio.child import connect_to_parent
from voicegame.audio.device.driver.batcher import PacketBatcher
from voicegame.audio.device.protocol import ROLES, Failure, Order, Packet, Role

if TYPE_CHECKING:
    from voicegame.audio.device.driver.streams import Stream


def main(order: Order) -> None:
    names = order.names
    streams: dict[Role, Stream] = {}

    def obey(packets: list[Packet] | None) -> None:
        for packet in packets or ():
            streams[packet.role].rest(packet.kind == "rest")
            if packet.kind == "reserve":
                streams[packet.role].reserve = packet.content
            elif packet.kind == "audio":
                streams[packet.role].play(packet.content)

    batcher = PacketBatcher(connect_to_parent(obey))
    try:
        from voicegame.audio.device.driver.manager import StreamManager
    except OSError:
        for role in names:
            batcher.send("failed", role, Failure("no portaudio"))
        return
    manager = StreamManager(batcher, streams, order)
    for role in ROLES:
        if role in names:
            manager.open(role, names[role])
        elif not names:
            manager.report_absent(role)
    manager.watch()


if __name__ == "__main__":
    try:
        main(Order(*json.loads(sys.argv[1])))
    finally:
        os._exit(0)  # an orderly exit would wait for PortAudio

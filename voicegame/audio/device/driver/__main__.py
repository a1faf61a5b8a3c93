"""Opens the devices named in the Order that it is sent. With none to open, it lists them."""

import os
from queue import SimpleQueue
from typing import TYPE_CHECKING

from voicegame.audio.child import connect_to_parent
from voicegame.audio.device.driver.batcher import PacketBatcher
from voicegame.audio.device.protocol import ROLES, Failure, Order, Packet, Role

if TYPE_CHECKING:
    from voicegame.audio.device.driver.streams import Stream


def main() -> None:
    orders: SimpleQueue[Order] = SimpleQueue()
    streams: dict[Role, Stream] = {}

    def obey(message: Order | list[Packet] | None) -> None:
        if isinstance(message, Order):
            orders.put(message)
            return
        for packet in message or ():
            streams[packet.role].rest(packet.kind == "rest")
            if packet.kind == "reserve":
                streams[packet.role].reserve = packet.content
            elif packet.kind == "audio":
                streams[packet.role].play(packet.content)

    batcher = PacketBatcher(connect_to_parent(obey))
    try:
        from voicegame.audio.device.driver.manager import StreamManager
    except OSError:
        for role in orders.get().names:
            batcher.send("failed", role, Failure("no portaudio"))
        return
    order = orders.get()
    names = order.names
    manager = StreamManager(batcher, streams, order)
    for role in ROLES:
        if role in names:
            manager.open(role, names[role])
        elif not names:
            manager.report_absent(role)
    manager.watch()


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(0)  # an orderly exit would wait for PortAudio

"""Several open devices, read as one stream."""

import os
import select
from contextlib import suppress

from voicegame.wand.device import Device, Identity, Signal, Source
from voicegame.wand.nodes import Node
from voicegame.wand.ports import Port

_MOST_READS = 16  # a device that never stops must not hold up the others


class Switchboard:
    """One thread uses it, but any may call `wake`."""

    def __init__(self) -> None:
        self._sources: dict[Identity, dict[str, Source]] = {}
        self._bell, self._bell_push = os.pipe()

    def __contains__(self, identity: object) -> bool:
        return identity in self._sources

    def connect(self, device: Device, grab: bool) -> None:
        """Open whichever of its nodes are not open yet. On an OSError none stays open."""
        sources = self._sources.setdefault(device.identity, {})
        try:
            for path in device.paths:
                if path not in sources:
                    sources[path] = Port(path) if device.identity.is_port else Node(path)
                if isinstance(node := sources[path], Node):
                    node.set_grab(grab)
        except OSError:
            self.disconnect(device.identity)
            raise

    def disconnect(self, identity: Identity) -> None:
        for source in self._sources.pop(identity, {}).values():
            with suppress(OSError):
                source.close()

    def read(self, timeout_s: float) -> tuple[list[tuple[Identity, Signal]], list[Identity]]:
        """The signals in the order that they happened, and the devices that have gone."""
        signals: list[tuple[Identity, Signal]] = []
        gone: list[Identity] = []
        # Read until all are empty, or a press that came while we read another would be late.
        for _ in range(_MOST_READS):
            owners = {
                source.fileno(): (identity, source)
                for identity, sources in self._sources.items()
                for source in sources.values()
            }
            ready = select.select([self._bell, *owners], [], [], max(timeout_s, 0))[0]
            if not ready or self._bell in ready:
                break
            timeout_s = 0
            for identity, source in map(owners.__getitem__, ready):
                try:
                    if identity in self:
                        signals += [(identity, signal) for signal in source.read()]
                except OSError:
                    self.disconnect(identity)
                    gone.append(identity)
        return sorted(signals, key=lambda pair: pair[1].at_s), gone

    def wake(self) -> None:
        """Make `read` return at once, from now on."""
        os.write(self._bell_push, b"!")

    def close(self) -> None:
        for identity in list(self._sources):
            self.disconnect(identity)
        os.close(self._bell)
        os.close(self._bell_push)

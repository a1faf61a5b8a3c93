"""A voice engine in a process of its own, where a hang or a crash can be ended."""

import json
import select
import time

from voicegame.audio.child import Child
from voicegame.speech.tts.serving import HEADER


class VoiceError(Exception):
    """The engine hung or died."""


class RefusalError(VoiceError):
    """The engine gave a reason of its own, so that trying again is of no use."""


class Worker:
    """One run of a module that calls `serve`. After a VoiceError it is closed."""

    def __init__(self, module: str, *arguments: str, loading_s: float) -> None:
        self._ready = False
        self._loading_s = loading_s
        self._child = Child(module, *arguments)

    def ask(self, timeout_s: float, **request: object) -> bytes:
        if not self._ready:
            self._exchange(b"", self._loading_s)
            self._ready = True
        return self._exchange(json.dumps(request).encode() + b"\n", timeout_s)

    def close(self) -> None:
        """Any thread may call this. One that is waiting for an answer gets a VoiceError."""
        self._child.close()

    def _exchange(self, request: bytes, timeout_s: float) -> bytes:
        deadline = time.monotonic() + timeout_s
        try:
            if request:
                self._child.requests.write(request)
            worked, size = HEADER.unpack(self._read(HEADER.size, deadline))
            content = self._read(size, deadline)
        except (OSError, ValueError) as error:  # ValueError: another thread closed the pipes
            self.close()
            raise VoiceError(str(error)) from error
        if not worked:
            self.close()
            raise RefusalError(content.decode(errors="replace"))
        return content

    def _read(self, size: int, deadline: float) -> bytes:
        content = bytearray()
        poll = select.poll()
        poll.register(self._child.replies)
        while len(content) < size:
            if not poll.poll(max(0, deadline - time.monotonic()) * 1000):
                raise TimeoutError("it stopped answering")
            if not (piece := self._child.replies.read(size - len(content))):
                raise BrokenPipeError("its process ended")
            content += piece
        return bytes(content)

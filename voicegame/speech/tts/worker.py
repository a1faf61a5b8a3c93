"""A voice engine in a process of its own, where a hang or a crash can be ended."""

import os
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any

from voicegame.audio.child import Child, connect_to_parent

ESPEAK_WORKER = "voicegame.speech.tts.espeak_worker"


class VoiceError(Exception):
    """The engine hung or died."""


class RefusalError(VoiceError):
    """The engine gave a reason of its own, so that trying again is of no use."""


class Worker:
    """The game's end of a process that calls `serve`. After a VoiceError it is closed."""

    def __init__(self, module: str, *arguments: str, loading_s: float) -> None:
        self._loading_s = loading_s  # zero once it has loaded
        self._replies: SimpleQueue[bytes | str | None] = SimpleQueue()
        self._child = Child(module, self._replies.put, *arguments)
        self.close = self._child.close  # a thread that is waiting in `ask` gets a VoiceError

    def ask(self, timeout_s: float, **request: object) -> bytes:
        if self._loading_s:
            self._reply(self._loading_s)
            self._loading_s = 0
        self._child.send(request)
        return self._reply(timeout_s)

    def _reply(self, timeout_s: float) -> bytes:
        try:
            if isinstance(reply := self._replies.get(timeout=timeout_s), bytes):
                return reply
            error = RefusalError(reply) if reply else VoiceError("its process ended")
        except Empty:
            error = VoiceError("it stopped answering")
        self.close()
        raise error


def serve(load: Callable[[], Callable[..., bytes]]) -> None:
    """Answer each request with PCM from the renderer that `load` makes, or an error's text."""
    requests: SimpleQueue[dict[str, Any]] = SimpleQueue()
    reply = connect_to_parent(requests.put)
    try:
        render = load()
        reply(b"")  # loaded
        while True:
            reply(render(**requests.get()))
    except Exception as error:
        reply(str(error) or type(error).__name__)
    finally:
        os._exit(1)

"""The inside of a voice's process: a line of JSON comes in, and a packet of PCM goes out."""

import json
import os
import struct
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue

HEADER = struct.Struct("<?I")  # whether it worked, and the bytes of PCM or of error that follow


def serve(load: Callable[[], Callable[..., bytes]]) -> None:
    """Answer requests with the renderer that `load` makes, after one empty packet for "ready"."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # the engines print as they work

    def reply(worked: bool, content: bytes) -> None:
        replies.write(HEADER.pack(worked, len(content)) + content)
        replies.flush()

    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_until_orphaned, args=(requests,), daemon=True).start()
    try:
        render = load()
        reply(True, b"")
        while True:
            reply(True, render(**json.loads(requests.get())))
    except Exception as error:
        reply(False, (str(error) or type(error).__name__).encode())
    finally:
        os._exit(1)


def _read_until_orphaned(requests: SimpleQueue[bytes]) -> None:
    """On its own thread, so that even a hung engine ends when the game does."""
    for line in sys.stdin.buffer:
        requests.put(line)
    os._exit(0)

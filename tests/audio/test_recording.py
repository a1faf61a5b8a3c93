import os
import shlex
import threading

import numpy as np
import pytest
import soundfile

from tests.audio.signals import tone
from voicegame.audio.recording import read_blocks
from voicegame.errors import UserError


@pytest.mark.parametrize("through_a_pipe", [False, True])
@pytest.mark.parametrize("length", [0, 640, 0x7FFFF000, 0x80000000, 0xFFFFFFFF])
def test_a_wav_with_no_true_length_is_heard_whole(tmp_path, length, through_a_pipe):
    soundfile.write(whole := tmp_path / "whole.wav", tone(500, 1, 16_000), 16_000)
    content = bytearray(whole.read_bytes())
    content[4:8] = min(length + 36, 0xFFFFFFFF).to_bytes(4, "little")
    content[40:44] = length.to_bytes(4, "little")
    piped = tmp_path / "piped.wav"
    if through_a_pipe:
        os.mkfifo(piped)
        threading.Thread(target=piped.write_bytes, args=[content], daemon=True).start()
    else:
        piped.write_bytes(content)
    assert np.array_equal(list(read_blocks(piped)), list(read_blocks(whole)))


@pytest.mark.parametrize(
    ("head", "name"), [(b"\0\0\0\x1cftypM4A ", "m4a"), (b"\x1a\x45\xdf\xa3\x9fB\x86", "WebM")]
)
def test_a_format_that_cannot_be_read_is_named_with_its_cure(tmp_path, head, name):
    (path := tmp_path / "Mia's memo.wav").write_bytes(head + bytes(999))
    with pytest.raises(UserError, match=f"is an? {name}") as error:
        list(read_blocks(path))
    command = shlex.split(str(error.value).partition("with: ")[2])
    assert command == ["ffmpeg", "-i", str(path), f"{path}.wav"]

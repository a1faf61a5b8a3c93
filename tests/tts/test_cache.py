import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from voicegame.speech.tts.cache import DiskCache
from voicegame.speech.tts.render_queue import RenderQueue

CLIP = np.linspace(-0.5, 0.5, 500, dtype=np.float32)  # 1000 bytes when stored


def test_memory_drops_the_least_recently_used():
    queue = RenderQueue(lambda _: CLIP, 2500)
    queue.need(["a", "b"], 5)
    assert queue.cached("a") == pytest.approx(CLIP, abs=1e-4)
    queue.need(["c"], 5)
    queue.close()
    assert [queue.cached(key) is not None for key in "abc"] == [True, False, True]


def test_the_disk_keeps_to_its_limit_across_runs(tmp_path):
    for number in range(20):
        for path in tmp_path.iterdir():  # time passes
            os.utime(path, (0, path.stat().st_mtime - 10))
        cache = DiskCache(tmp_path, 5000)
        cache.get("0")
        cache.put(str(number), CLIP)
        assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 5000
    assert [n for n in range(20) if cache.get(str(n)) is not None] == [0, 17, 18, 19]


@pytest.mark.parametrize("kept_bytes", [0, 8, 501])
def test_a_file_cut_short_is_not_played(tmp_path, kept_bytes):
    cache = DiskCache(tmp_path, 5000)
    cache.put("a", CLIP)
    os.truncate(next(tmp_path.iterdir()), kept_bytes)
    assert cache.get("a") is None


def test_the_first_format_is_still_read(tmp_path):
    cache = DiskCache(tmp_path, 5000)
    cache.put("a", CLIP[:1])
    shutil.copy(Path(__file__).parents[1] / "samples" / "speech-v1.pcm", next(tmp_path.iterdir()))
    assert cache.get("a") == pytest.approx(CLIP, abs=1e-4)

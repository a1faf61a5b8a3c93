"""The line protocol, and a wand on a pty."""

import os
import pty
import select
import sys
import threading
import time
import tracemalloc
from contextlib import closing
from queue import SimpleQueue

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs.wand_child import Child
from voicegame.engine.inputs import WandMove
from voicegame.wand.hub import Wands
from voicegame.wand.pairing.paired import Wand, save_wands
from voicegame.wand.transport.device import Identity
from voicegame.wand.transport.protocol import LineParser

GOOD = [b"press", b"next", b"back", b"shake", b"aim 1", b"touch 4", b"move -3 2.5"]


def controls(*pieces):
    parser = LineParser()
    return [signal.control for piece in pieces for signal in parser.feed(piece, 0)]


@pytest.mark.parametrize("line", [b"touch 2\n", b"TOUCH 2\r\n", b" Touch\t 2 \r", b"\n\ntouch 2\n"])
def test_a_line_means_the_same_however_it_is_written(line):
    assert controls(line) == ["touch 2"]


@pytest.mark.parametrize(
    "line",
    [
        *(b"touch 0", b"touch 5", b"touch 12", b"touch", b"press 1", b"pre\0ss", b"\xffpress"),
        *(b"move 1", b"move nan 1", b"move 1e9 0", b"move 99999 0", b"plugged"),
        "touch \u0662".encode(),
        b" " * 64 + b"press",
    ],
)
def test_a_garbled_line_is_dropped_and_the_next_is_read(line):
    assert controls(line + b"\nnext\n") == ["next"]


def test_an_endless_line_takes_no_memory_and_its_tail_is_no_command():
    parser = LineParser()
    tracemalloc.start()
    for _ in range(500):
        assert parser.feed(b" " * 4096, 0) == []
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000
    assert [signal.control for signal in parser.feed(b"press\nback\n", 0)] == ["back"]


@given(st.lists(st.sampled_from(GOOD) | st.binary(max_size=200)), st.integers(1, 90))
def test_good_lines_survive_any_noise_between_them_however_they_are_split(lines, size):
    data = b"".join((line if line in GOOD else noise(line)) + b"\n" for line in lines)
    pieces = [data[start : start + size] for start in range(0, len(data), size)]
    meant = ["move" if b"move" in line else line.decode() for line in lines if line in GOOD]
    assert controls(*pieces) == meant


def noise(data):
    return b"#" + data.replace(b"\n", b"\n#").replace(b"\r", b"\r#")


class Cable:
    """A paired wand on a pty, reached by a link as in /dev/serial/by-id."""

    def __init__(self, link):
        self.link = link
        identity = Identity(str(link), is_port=True)
        save_wands([Wand(kind="serial wand", identity=identity, draws=True)])
        self.plug()

    def plug(self):
        self.end, self._port = pty.openpty()
        self.link.symlink_to(os.ttyname(self._port))

    def unplug(self):
        self.link.unlink()
        os.close(self._port)
        os.close(self.end)


@pytest.fixture
def cable(tmp_path):
    cable = Cable(tmp_path / "wand")
    yield cable
    cable.unplug()


def test_a_wand_on_a_pty_plays_is_replugged_and_is_never_written_to(cable):
    inbox, threads = SimpleQueue(), threading.active_count()
    with closing(Wands(inbox)) as wands:
        wands.start()
        assert wands.can_draw
        os.write(cable.end, b"aim 2\n\xfe\xff\nmove 3 -4\npress\npress\n")
        meant = [WandMove("aim", corner=1), WandMove("move", dx=3, dy=-4), WandMove("press")]
        assert [inbox.get(timeout=10) for _ in meant] == meant
        assert not select.select([cable.end], [], [], 0)[0]
        cable.unplug()
        assert inbox.get(timeout=10) == WandMove("unplugged")
        assert not wands.can_draw
        cable.plug()
        assert inbox.get(timeout=10) == WandMove("plugged")
        os.write(cable.end, b"shake\n")
        assert inbox.get(timeout=10) == WandMove("shake")
    time.sleep(0.1)
    assert threading.active_count() <= threads


def test_a_serial_wand_works_without_evdev(cable):
    program = "import sys; sys.modules['evdev'] = None; import runpy; "
    program += "runpy.run_module('tests.rigs.wand_child', run_name='__main__')"
    with closing(Child([sys.executable, "-c", program], {})) as hub:
        hub.expect("count=1 can_draw=True")
        os.write(cable.end, b"touch 1\n")
        hub.expect("0 touch 0")

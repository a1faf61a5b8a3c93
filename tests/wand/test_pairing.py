"""The store of paired wands, and how they are known again."""

import threading
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue

import pytest

from voicegame.cli.main import main
from voicegame.wand.hub import Wands
from voicegame.wand.pairing.paired import load_wands, paired_usb_ids, save_wands, store_path
from voicegame.wand.pairing.status import wand_status
from voicegame.wand.transport.device import Identity, match

SAMPLE = (Path(__file__).parents[1] / "samples/wands-1.json").read_text()


def store(content):
    store_path().parent.mkdir(parents=True)
    store_path().write_bytes(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_is_read_and_written(encoding):
    store(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert paired_usb_ids() == {(0x1915, 0x1025)}
    save_wands(load_wands())
    assert store_path().read_text() == SAMPLE


@pytest.mark.parametrize(
    ("content", "cure"),
    [
        ("", "wand forget"),
        ("[]", "wand forget"),
        pytest.param("[" * 100_000, "wand forget", id="deep"),
        pytest.param(SAMPLE.replace('"next"', '"touch 9"'), "wand forget", id="action"),
        ('{"version": 2}', "newer release"),
    ],
)
def test_a_store_that_cannot_be_used_is_kept_and_never_stops_the_game(content, cure, capsys):
    store(content.encode())
    wands = Wands(SimpleQueue())
    wands.start()
    wands.close()
    assert (wands.count, paired_usb_ids()) == (0, set())
    assert wand_status()[0] is False
    assert main(["wand", "pair"]) == 2
    assert cure in capsys.readouterr().err
    assert store_path().read_text() == content


def test_with_nothing_paired_there_is_no_thread_and_no_complaint():
    before = set(threading.enumerate())
    Wands(SimpleQueue()).start()
    assert set(threading.enumerate()) <= before
    assert wand_status()[0] is True


def test_forgetting_one_wand_or_all():
    store(SAMPLE.encode())
    assert main(["wand", "forget", "3"]) == main(["wand", "forget", "0"]) == 2
    assert main(["wand", "forget", "1"]) == 0
    assert wand_status() == (False, "Wand 1, the serial wand, is missing. Plug it in.")
    assert main(["wand", "forget"]) == 0
    assert load_wands() == []


def test_a_moved_wand_does_not_take_its_twins_place():
    left, right, moved = (Identity("Pad", 1, 2, socket=socket) for socket in "abc")
    assert match({0: left, 1: right}, [right, moved]) == {0: moved, 1: right}
    assert match({0: left, 1: right}, [right]) == {1: right}


def test_twins_with_serial_numbers_may_swap_sockets():
    one, two = Identity("Pad", 1, 2, "A1", "left"), Identity("Pad", 1, 2, "B2", "right")
    swapped = [replace(two, socket="left"), replace(one, socket="right")]
    assert match({0: one, 1: two}, swapped) == {0: swapped[1], 1: swapped[0]}


@pytest.mark.parametrize("serial_number", ["", "0001"])
def test_a_nameless_serial_chip_in_another_socket_may_be_a_printer(serial_number):
    wand = Identity("USB Serial", 0x1A86, 0x7523, serial_number, "1-1", is_port=True)
    assert match({0: wand}, [replace(wand, socket="1-2")]) == {}

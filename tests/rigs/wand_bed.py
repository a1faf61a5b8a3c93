"""A umockdev testbed whose input devices the real evdev opens, in a child process."""

import ctypes
import errno
import itertools
import os
import struct
import time
from pathlib import Path

_lib = ctypes.CDLL("libumockdev.so.0")
_POINTER = ctypes.c_void_p
_HANDLER = ctypes.CFUNCTYPE(ctypes.c_int, _POINTER, _POINTER, _POINTER)
_ID, _NAME, _PHYS, _UNIQ, _BITS, _ABS, _GRAB = 0x02, 0x06, 0x07, 0x08, 0x20, 0x40, 0x90
_handlers = []  # umockdev's thread may call one at any time, so none is ever freed


def _call(name, *arguments, returns=_POINTER):
    function = getattr(_lib, name)
    function.restype = ctypes.c_size_t if returns is _POINTER else returns
    result = function(*(each.encode() if isinstance(each, str) else each for each in arguments))
    return _POINTER(result) if returns is _POINTER else result


class _Data(ctypes.Structure):
    """The public start of UMockdevIoctlData."""

    _fields_ = (("object", _POINTER * 3), ("bytes", _POINTER))


class Bed:
    """A umockdev testbed: a /dev and a /sys that only our child processes see."""

    def __init__(self):
        self._bed = _call("umockdev_testbed_new")
        os.unsetenv("UMOCKDEV_DIR")  # only our own children are to see it
        self.root = Path(self.call("get_root_dir", returns=ctypes.c_char_p).decode())
        # With this catch-all, umockdev aborts a process as ALSA looks for cards that are not there.
        (self.root / "ioctl/_default").unlink()
        self.numbers = itertools.count()  # umockdev aborts if a node's name comes again
        self.environment = {
            "LD_PRELOAD": "libumockdev-preload.so.0",
            "UMOCKDEV_DIR": str(self.root),
        }

    def call(self, name, *arguments, returns=ctypes.c_int):
        return _call(f"umockdev_testbed_{name}", self._bed, *arguments, returns=returns)

    def close(self):
        _call("g_object_unref", self._bed, returns=None)


class _Pty:
    """A device node, which umockdev backs with a pty. That garbles events past 4 kB unread."""

    def __init__(self, bed, name, sys_path, subsystem, number, more=""):
        self._bed, self._sys_path, self._number = bed, sys_path, number
        self.path = f"/dev/{name}"
        self._record = (
            f"P: {sys_path}\nN: {name}\nE: DEVNAME={self.path}\nE: SUBSYSTEM={subsystem}\n"
            f"A: dev={number}\n{more}"
        )
        self._handler = _call("umockdev_ioctl_base_new")  # by itself, it passes ioctls to the pty

    def _plug(self):
        assert self._bed.call("attach_ioctl", self.path, self._handler, None)
        assert self._bed.call("add_from_string", self._record, None)
        self._master = self._bed.call("get_dev_fd", self.path)
        self.pty = (self._bed.root / self.path[1:]).resolve()

    def write(self, data):
        os.write(self._master, data)

    def unplug(self):
        for link in (self._bed.root / "dev/.ptymap").iterdir():
            if str(link.readlink()) == self._number:
                link.unlink()  # left behind, it aborts the next plug
        self._bed.call("remove_device", f"/sys{self._sys_path}", returns=None)
        # umockdev still owns the descriptor's number, so hang up without freeing it.
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), self._master, inheritable=False)


class EventNode(_Pty):
    """Answers evdev's ioctls, and notes whether it is grabbed."""

    def __init__(self, bed, name, abilities, usb_id, phys, uniq="", axis=(127, 0, 255)):
        n = next(bed.numbers)
        super().__init__(bed, f"input/event{n}", f"/devices/bed/event{n}", "input", f"13:{64 + n}")
        self.grabbed = self.busy = False
        self._answers = {
            _ID: struct.pack("4H", 3, *usb_id, 1),
            _NAME: name.encode(),
            _PHYS: phys.encode(),
            _UNIQ: uniq.encode(),
            _BITS: _bits([0, *abilities]),
            **{_BITS + kind: _bits(codes) for kind, codes in abilities.items()},
            **{_ABS + code: struct.pack("3i", *axis) for code in abilities.get(3, ())},
        }
        _handlers.append(_HANDLER(self._answer))
        _call("g_signal_connect_data", self._handler, "handle-ioctl", _handlers[-1], None, None, 0)
        self._plug()

    def send(self, *events, at=None):
        """One frame of (type, code, value)."""
        seconds, part = divmod(time.time() if at is None else at, 1)
        stamp = (int(seconds), int(part * 1e6))
        self.write(b"".join(struct.pack("llHHi", *stamp, *each) for each in (*events, (0, 0, 0))))

    def _answer(self, _base, client, _):
        client = _POINTER(client)
        request = _call("umockdev_ioctl_client_get_request", client, returns=ctypes.c_ulong)
        argument = _call("umockdev_ioctl_client_get_arg", client)
        number, size, error = request & 0xFF, request >> 16 & 0x3FFF, 0
        if number == _GRAB and self.busy:
            error = errno.EBUSY
        elif number == _GRAB:
            self.grabbed = any(ctypes.string_at(_Data.from_address(argument.value).bytes, 4))
        elif size:
            zero, length = ctypes.c_size_t(0), ctypes.c_size_t(size)
            buffer = _call("umockdev_ioctl_data_resolve", argument, zero, length, None)
            answer = self._answers.get(number, b"").ljust(size, b"\0")
            ctypes.memmove(_Data.from_address(buffer.value).bytes, answer, size)
        result = ctypes.c_long(-1 if error else 0)
        _call("umockdev_ioctl_client_complete", client, result, error, returns=None)
        return 1


class UsbPort(_Pty):
    """A USB serial port, with the sysfs entries that pyserial reads."""

    def __init__(self, bed, socket, serial_number=""):
        n = next(bed.numbers)
        usb = f"/devices/bed{n}/{socket}"
        face = f"{usb}/{socket}:1.0"
        serial = f"A: serial={serial_number}\n" if serial_number else ""
        parents = (
            f"P: {usb}\nE: SUBSYSTEM=usb\nA: idVendor=2e8a\nA: idProduct=0005\nA: product=Board\n"
            f"A: bNumInterfaces=1\n{serial}\nP: {face}\nE: SUBSYSTEM=usb\n"
        )
        for link in (bed.root / "sys").glob(f"*/usb/**/{socket}*"):
            link.unlink()  # from the last device in this socket
        assert bed.call("add_from_string", parents, None)
        link = f"L: device=../../../{socket}:1.0\n"
        super().__init__(bed, f"ttyACM{n}", f"{face}/tty/ttyACM{n}", "tty", f"166:{n}", link)
        self._plug()


def _bits(codes):
    return sum(1 << code for code in set(codes)).to_bytes(96, "little")

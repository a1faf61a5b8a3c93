"""Downloading one file, with its size and checksum checked."""

import hashlib
import http.client
import os
import re
import shutil
import ssl
import tempfile
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voicegame.errors import UserError
from voicegame.system.downloads.progress import Progress
from voicegame.system.downloads.sources import Source

TIMEOUT_S = 15.0  # of silence from the server, not for the whole file
_CHUNK_BYTES = 65536
_ABANDONED_AFTER_S = 24 * 3600


class _AddressError(Exception):
    """One address failed, in a way that the next may not."""


class _UnreachableError(_AddressError):
    """No connection could be made to one address."""


class _ProxyError(_AddressError):
    """A proxy would not pass the request on."""


@contextmanager
def scratch_folder(folder: Path) -> Iterator[Path]:
    """A scratch folder within `folder`, so that what is finished there moves in by one rename."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for left in folder.glob(".fetching-*"):  # by a power cut or a kill
            with suppress(OSError):
                if time.time() - left.stat().st_mtime > _ABANDONED_AFTER_S:
                    shutil.rmtree(left)
        with tempfile.TemporaryDirectory(prefix=".fetching-", dir=folder) as scratch:
            yield Path(scratch)
    except OSError as error:
        cure = "Check that the disk has room and that you may write there"
        raise UserError(f"Cannot write to {folder}: {error.strerror}. {cure}.") from None


def download(source: Source, to: Path, progress: Progress) -> None:
    """Write `source` to `to` from the first address that has it, or raise a UserError."""
    faults = []
    for url in source.urls:
        try:
            return _download_from(url, source, to, progress)
        except _AddressError as fault:
            faults.append((urllib.parse.urlsplit(url).hostname, fault))
    if refusal := next((fault for _, fault in faults if isinstance(fault, _ProxyError)), None):
        cure = "Check the address and password in `https_proxy`, or try another network"
        raise UserError(f"Could not fetch {source.label}: the proxy {refusal}. {cure}.")
    if all(isinstance(fault, _UnreachableError) for _, fault in faults):
        cure = "Connect and try again"
        raise UserError(f"No network, so {source.label} could not be fetched. {cure}.")
    causes = "; ".join(dict.fromkeys(f"{host} {fault}" for host, fault in faults))
    raise UserError(f"Could not fetch {source.label}: {causes}. Try again later.")


def is_whole(source: Source, path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == source.sha256
    except OSError:
        return False


def _download_from(url: str, source: Source, to: Path, progress: Progress) -> None:
    with _opened(url) as reply, to.open("wb") as file, progress(source) as advance:
        while chunk := _next_chunk(reply):
            if file.tell() + len(chunk) > source.size_bytes:
                raise _AddressError("sent a file that is too big")
            advance(file.write(chunk))
        if file.tell() < source.size_bytes:
            raise _AddressError("sent too little")
        file.flush()
        os.fsync(file.fileno())
    if not is_whole(source, to):
        raise _AddressError("sent a file with the wrong checksum")


def _opened(url: str) -> http.client.HTTPResponse:
    request = urllib.request.Request(url, headers={"User-Agent": "voicegame"})
    try:
        reply: http.client.HTTPResponse = urllib.request.build_opener().open(
            request, timeout=TIMEOUT_S
        )
    except urllib.error.HTTPError as error:
        error.close()
        by_proxy = error.code == 407 or (error.code == 403 and request.has_proxy())
        raise (_ProxyError if by_proxy else _AddressError)(
            f"answered with error {error.code}"
        ) from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        if tunnel := re.search(r"Tunnel connection failed: (\d+)", str(error)):
            raise _ProxyError(f"answered with error {tunnel[1]}") from None
        if isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
            # A Raspberry Pi has no clock of its own, and a wrong date makes every certificate bad.
            raise _AddressError("is not trusted (check this computer's date)") from None
        raise _UnreachableError("cannot be reached") from None
    return reply


def _next_chunk(reply: http.client.HTTPResponse) -> bytes:
    try:
        return reply.read1(_CHUNK_BYTES)
    except (OSError, http.client.HTTPException):
        raise _AddressError("stopped sending") from None

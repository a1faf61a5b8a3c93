"""Runs spoken play on the real devices."""

import logging
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from functools import partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from voicegame.audio.device.card import Card, is_off
from voicegame.audio.messages import Block, Fault, Inbox
from voicegame.audio.playback.mixer import Mixer
from voicegame.engine.catalogue import settings_notes
from voicegame.engine.inputs import Notice
from voicegame.engine.question import Line
from voicegame.engine.table import Table
from voicegame.frontends.port import Port
from voicegame.frontends.record import Record
from voicegame.frontends.speaker.spoken import SpokenSession
from voicegame.frontends.speaker.watchdog import Watchdog
from voicegame.frontends.stopping import StopRequest
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.listener import Heard, Listener
from voicegame.speech.tts.speech import Speech
from voicegame.wand.hub import Wands
from voicegame.wand.media_keys import MediaKeys
from voicegame.wand.pairing.paired import paired_usb_ids
from voicegame.wand.transport.keys import Keys

if TYPE_CHECKING:
    from voicegame.frontends.screen.screen import Screen
    from voicegame.frontends.screen.sound import BrowserCard

log = logging.getLogger(__name__)
POLL_S = 0.1
CLOCK_STOPPED_S = 1.0  # in a quiet room the blocks come in batches, with shorter gaps
LAST_WORD_S = 0.3  # for the card to play out what it holds


def play_live(
    port: Port,
    load_model: Callable[[], SpeechModel],
    record: Record,
    explain: bool = False,
    screen: "Screen | None" = None,
) -> None:
    settings = port.settings
    inbox: Inbox = screen.inbox if screen else SimpleQueue()
    mixer, stop, watchdog = Mixer(), StopRequest(), Watchdog()
    devices = settings.microphone, settings.speaker, settings.earpiece
    with ExitStack() as stack:
        starter = stack.enter_context(ThreadPoolExecutor(1))
        real = Card(mixer, inbox, *devices, port.request.shelf, avoid_usb_ids=paired_usb_ids())
        starting = starter.submit(stack.enter_context(closing(real)).start)
        speech = stack.enter_context(Speech(settings.voice))
        speaker = real.devices["speaker"]
        # At boot, the card may be a long time coming.
        while not (wait([starting], POLL_S).done or (screen and speaker.failure)):
            watchdog.ping()
            if stop.made:
                return
        card: Card | BrowserCard = real
        if screen and speaker.failure:
            log.warning("There is no sound card, so the table's page is the speaker.")
            card = screen.sound_card(mixer, real, starting)
        else:
            starting.result()
        if screen:
            record = screen.recording(record)
            screen.share_sound(mixer, real)
        wands = stack.enter_context(closing(Wands(inbox)))
        wands.start()
        stack.enter_context(closing(Keys(inbox, two_switches=settings.switches == 2))).start()
        stack.enter_context(closing(MediaKeys(inbox))).start()
        port.set_devices(wands=wands.count)
        model, deaf = load_model(), is_off(settings.microphone)
        listener = None if deaf else Listener(model, settings.interrupting)
        for note in settings_notes(Table(settings, model.knows)):
            log.warning("%s", note)
        session = SpokenSession(port, listener, speech, mixer, record)
        session.on_heard.append(partial(_explain, session, explain))

        def follow_devices() -> None:
            has_page = bool(screen and screen.has_page)
            is_silent = bool(screen and screen.is_silent)
            session.narrator.is_watched = bool(screen and (is_silent or screen.has_deaf_player))
            port.set_devices(
                microphone=card.has_microphone,
                earpiece=bool(settings.earpiece) and not (screen and screen.is_the_speaker),
                seems_muted=card.seems_muted,
                can_draw=wands.can_draw or has_page,
                screen=has_page,
                silent=is_silent,
                unattended=has_page,
                keys_only=not (card.has_microphone or wands.plugged_in or screen),
            )

        follow_devices()
        if listener and not card.has_microphone and not (port.request.shelf or screen):
            port.send(Notice("no microphone"))
        session.start()
        _run(session, card, inbox, stop, watchdog, follow_devices, screen)


def _run(
    session: SpokenSession,
    card: "Card | BrowserCard",
    inbox: Inbox,
    stop: StopRequest,
    watchdog: Watchdog,
    follow_devices: Callable[[], None],
    screen: "Screen | None",
) -> None:
    """Pass what the devices post to the session, until it ends."""
    ticked_s, microphone = time.monotonic(), (card.has_microphone, False)
    while not session.finished and not stop.made:
        watchdog.ping()
        try:
            message = inbox.get(timeout=POLL_S)
        except Empty:
            card.check()
            if time.monotonic() - ticked_s > CLOCK_STOPPED_S:
                session.now_s += POLL_S  # the audio clock has stopped, but the pause goes on
            continue
        if message is None:  # the parents' page has asked for a restart
            return
        if isinstance(message, Line):  # or for a name to be said
            session.narrator.take(message)
        if isinstance(message, Fault):
            log.warning("%s", message.problem or f"The {message.device} is working.")
        if isinstance(message, Block):
            ticked_s = time.monotonic()
        inputs = screen.take(message) if screen else None
        before, microphone = microphone, (card.has_microphone, card.seems_muted)
        if not isinstance(message, Block) or microphone != before:
            follow_devices()
        for each in [message] if inputs is None else inputs:
            session.handle(each)
        if screen:
            _show(screen, session, card.has_microphone and not screen.is_checking)
        card.allow_rest(session.resting and not (screen and screen.is_checking))
    if session.finished:
        time.sleep(LAST_WORD_S)


def _show(screen: "Screen", session: SpokenSession, can_hear: bool) -> None:
    narrator, is_open = session.narrator, session.is_open
    screen.show(is_open, can_hear and is_open and not narrator.busy, narrator.amid_facts)


def _explain(session: SpokenSession, shown: bool, heard: Heard) -> None:
    """The log keeps the reason for a miss, and never what the family said."""
    if shown:
        print(heard.explanation, file=sys.stderr, flush=True)
    if not (session.resting or (heard.answer and heard.sure)):
        log.info("%s, because %s.", "Unsure" if heard.answer else "No answer", heard.why)

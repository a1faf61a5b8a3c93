"""What gives when the computer is slow. benchmarks/endurance/slow_board.py really slows it."""

from dataclasses import replace

import numpy as np

from tests.rigs.room import spoken
from voicegame.audio.device.protocol import Format, Packet
from voicegame.audio.device.reserve import MOST_RESERVE, Reserve
from voicegame.audio.device.router import AudioRouter
from voicegame.audio.playback.mixer import Mixer
from voicegame.frontends.speaker import overload
from voicegame.frontends.speaker import spoken as spoken_module


def test_interrupting_is_given_up_while_blocks_pile_up_and_hearing_is_not(monkeypatch):
    monkeypatch.setattr(overload, "RECOVERY_S", 8)
    with spoken(echo=0.3) as play:
        session, age_s, handle = play.session, [0.0], play.session.handle
        clock = spoken_module.time.monotonic
        session.handle = lambda block: handle(replace(block, made_s=clock() - age_s[0]))
        listener = session._listener

        def fall_behind(seconds):
            age_s[0] = 1.0
            play.room.wait(seconds)
            age_s[0] = 0.0

        play.until(lambda: listener.can_interrupt)
        fall_behind(1)
        assert listener.can_interrupt
        fall_behind(2)
        age_s[0] = 1.0
        play.say("roll")
        assert play.all("rolled") and not listener.can_interrupt
        age_s[0] = 0.0
        play.until(lambda: listener.can_interrupt, 60)
        assert [heard["answer"] for heard in play.all("heard")] == ["roll"]


def test_the_speakers_reserve_follows_the_longest_recent_stall():
    reserve, ticks = Reserve(), []
    for asked_s, late_s in ((0, 0.002), (1, 0.055), (2, 0.002), (3, 5), (200, 0.002)):
        reserve.note(asked_s, asked_s + late_s)
        ticks.append(reserve.ticks)
    assert ticks == [1, 6, 6, MOST_RESERVE, 1]


def test_a_speaker_that_runs_dry_within_a_clip_is_counted_and_one_at_its_end_is_not():
    router = AudioRouter(mixer := Mixer())
    router.opened("speaker", Format("speaker", 48_000, 2))
    mixer.play(np.full(5 * 441, 0.1, np.float32))
    for _ in range(2):
        for packet in router.feed():
            if packet.kind == "audio":
                router.take(Packet("took", "speaker"))
        router.take(Packet("idle", "speaker"))
        router.take(Packet("idle", "speaker"))
    assert not mixer.busy and router.gaps == {"speaker": 1}

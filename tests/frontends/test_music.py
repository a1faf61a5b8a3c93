import numpy as np
import pytest

from tests.rigs.room import spoken
from voicegame.audio.playback.mixer import TAIL_GAIN, Mixer
from voicegame.audio.playback.music import TUNES, music
from voicegame.audio.samples import LEVEL, RATE, loudness
from voicegame.audio.sounds import sound
from voicegame.engine.audience import Only
from voicegame.engine.outputs import Hush
from voicegame.engine.question import Line
from voicegame.frontends.speaker.narrator import SOUND_ALONE_S, Narrator
from voicegame.speech.tts.speech import Speech
from voicegame.store.config.settings import Settings

TICK = RATE // 50
OPENING = [
    Line("Once upon a time.", music="opening"),
    Line("It was dark."),
    Line("Who goes first?"),
]
SECRET = Line("Draw a star. A star.", audience=Only("Ann"))
COVERED = [Line("Cover your ears.", warns=True), SECRET, Line("Ears open, everyone!"), Line("Go.")]


@pytest.fixture(scope="module")
def tell():
    def tell(lines, hush_at=None, **settings):
        """What the speaker plays, and the frame at which each line begins."""
        mixer, ticks, starts = Mixer(), [], []
        narrator = Narrator(
            Settings(**settings), speech, mixer, lambda _: starts.append(len(ticks) * TICK)
        )
        for line in lines:
            narrator.take(line)
        while narrator.busy or mixer.busy:
            if len(ticks) == hush_at:
                narrator.take(Hush())
            narrator.tick()
            ticks.append(mixer.read(TICK)[0][:, 0])
        return np.concatenate(ticks), starts

    with Speech("espeak", wait=True) as speech:
        yield tell


def apart(tell, lines, **settings):
    """The words, the music under them, and where each line begins."""
    both, starts = tell(lines, **settings)
    words, plain_starts = tell(lines, **settings | {"music_volume": "off"})
    assert (len(both), starts) == (len(words), plain_starts), "music must take no time"
    return words, both - words, starts


@pytest.mark.parametrize("name", TUNES)
def test_each_tune_is_level_and_does_not_clip(name):
    assert loudness(music(name)) == pytest.approx(LEVEL, rel=0.05)
    assert np.abs(music(name)).max() < 0.9


@pytest.mark.parametrize("voice_volume", [0.2, 0.8])
def test_music_is_under_the_words_and_over_before_the_question_is(tell, voice_volume):
    words, tune, starts = apart(tell, OPENING, voice_volume=voice_volume)
    assert 0.15 < loudness(tune) / loudness(words) < 0.35
    assert tune[starts[1] : starts[2]].any()
    assert not tune[starts[2] + RATE * 6 // 10 :].any()


def test_music_has_its_own_volume(tell):
    (words, soft, _), (same, loud, _) = (apart(tell, OPENING, music_volume=v) for v in (0.5, 1))
    assert np.array_equal(words, same)
    assert loudness(loud) == pytest.approx(4 * loudness(soft), rel=0.01)


def test_music_ends_with_the_narrator(tell):
    assert len(tell(OPENING, hush_at=20)[0]) <= 22 * TICK
    alone, plain = (len(tell(OPENING[:1], music_volume=v)[0]) for v in (1, 0))
    assert alone <= plain + 2 * TICK


def test_the_music_for_covered_ears_sinks_with_the_whisper_and_then_ends(tell):
    words, tune, (_, secret, opened, _) = apart(tell, COVERED)
    whisper = slice(secret + RATE // 10, opened)
    assert 0.05 < loudness(words[whisper]) / loudness(words[:secret]) < 0.15
    assert 0.1 < loudness(tune[whisper]) / loudness(words[whisper]) < 0.4
    assert not tune[opened + RATE * 6 // 10 :].any()


def test_a_child_alone_need_not_come_close_for_her_secret(tell):
    words, tune, (_, secret) = apart(tell, [Line("Here it comes."), SECRET])
    assert loudness(words[secret:]) / loudness(words[:secret]) > 0.25
    assert not tune.any()


def test_words_begin_over_a_sound_except_in_narration_only_play(tell):
    words = len(tell([Line("That is right, well done!")])[0])
    line = [Line("That is right, well done!", "chime")]
    assert len(tell(line)[0]) - words == pytest.approx(SOUND_ALONE_S * RATE, abs=TICK)
    whole = len(tell(line, narration_only=True)[0]) - words
    assert whole == pytest.approx(len(sound("chime")), abs=TICK)


def test_a_sound_rings_on_softly_without_a_click():
    mixer = Mixer()
    mixer.play_ringing(np.full(RATE, 0.5, np.float32), 0.15)
    played = np.concatenate([mixer.read(TICK)[0][:, 0] for _ in range(50)])
    assert (played[0], played[-1]) == pytest.approx((0.5, 0.5 * TAIL_GAIN))
    assert np.abs(np.diff(played)).max() < 0.001
    assert not mixer.busy


@pytest.mark.parametrize("tune", TUNES)
def test_the_echo_of_music_is_no_answer_and_a_child_is_heard_over_it(tune):
    with spoken(echo=0.5, music_volume=1) as play:
        play.room.wait_for_turn()
        for line in [Line("The night was warm.", music=tune), *[Line("And it was dark.")] * 6]:
            play.session.narrator.take(line)
        play.room.wait(3.5)
        assert not play.all("heard")
        play.room.say("roll")
        play.until(lambda: play.all("rolled"), 1.5)

"""Every check in turn, each told as it is made."""

import shlex
from collections.abc import Callable, Iterator, Sequence

from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.selection import model_for
from voicegame.speech.listener import Listener
from voicegame.store.config.layers import changed
from voicegame.store.config.settings import Settings
from voicegame.system.doctor import devices, installation, outputs, room
from voicegame.system.doctor.finding import Finding, note, ok, problem
from voicegame.system.doctor.probe import AudioProbe


def run_checks(
    settings: Settings, speakers: Sequence[str], save_speaker: Callable[[str], None]
) -> bool:
    """Whether play would work. If no speaker was chosen, one that can be heard may be saved."""
    try:
        model = model_for(settings)
        findings = list(installation.model_and_words(model, settings))
    except UserError as error:
        model, findings = None, [problem(str(error))]
    with _probe(settings, model) as probe:
        heard = _speaker_is_heard(probe)
        if heard is not None:
            return _report(probe, settings, [*heard, *findings])
        assert probe.card
        speaker = probe.card.devices["speaker"].format
        silent = speaker.name if speaker else "default"
    # The first probe has let go of the microphone, which the others need.
    print(f"I did not hear my own sound from the speaker, {silent}.", flush=True)
    other = outputs.find_audible(speakers, silent, settings)
    if other and not settings.speaker:
        save_speaker(other)
        settings = changed(settings, speaker=other)
        finding = note(f"I could not hear the usual speaker, so I have changed to {other}.")
    elif other:
        cure = shlex.join(["voicegame", "doctor", "--speaker", other])
        finding = problem(f"I can hear {other}, but not the speaker that you chose. Run `{cure}`.")
    else:
        finding = problem(
            "I could not hear my own sound from any speaker. Check that the speaker is on and "
            "turned up, and that the microphone is not muted."
        )
    with _probe(settings, model) as probe:
        return _report(probe, settings, [finding, *findings])


def _probe(settings: Settings, model: SpeechModel | None) -> AudioProbe:
    return AudioProbe(settings, Listener(model, settings.interrupting) if model else None)


def _speaker_is_heard(probe: AudioProbe) -> list[Finding] | None:
    """What there is to tell, or None if neither the microphone nor a person hears the speaker."""
    if not probe.has_microphone:
        cure = "If you hear nothing, choose another with `--speaker NAME`."
        return (
            [note(f"With no microphone, I cannot check the speaker. {cure}")] if probe.card else []
        )
    if outputs.hears_itself(probe):
        return [ok("I can hear my own sound.")]
    if outputs.is_heard_by_a_person(probe):
        return [note("I cannot hear my own sound, but you can. Some speakerphones remove it.")]
    return None


def _report(probe: AudioProbe, settings: Settings, earlier: list[Finding]) -> bool:
    problems = 0
    for finding in _findings(probe, settings, earlier):
        print(f"{finding.verdict}: {finding.text}", flush=True)
        probe.speak(finding.text, "miss" if finding.verdict == "Problem" else "")
        problems += finding.verdict == "Problem"
    if problems:
        probe.say(f"Play would not work yet. Problems to mend: {problems}.")
    else:
        probe.say("Ready to play!", "right")
    return not problems


def _findings(probe: AudioProbe, settings: Settings, earlier: list[Finding]) -> Iterator[Finding]:
    card = probe.card
    yield from devices.findings(card, settings) if card else [problem(str(probe.sound_error))]
    if settings.earpiece:
        probe.speak("This is the earpiece.", private=True)
    yield from earlier
    yield installation.voice(probe, settings)
    yield installation.wand()
    yield from installation.permissions()
    if probe.has_microphone:
        yield room.noise(probe)
        if probe.listener:
            yield room.echo(probe, probe.listener, settings)
            yield from room.say_red(probe, probe.listener)

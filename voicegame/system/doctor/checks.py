"""Every check in turn, each told as it is made."""

from collections.abc import Iterator

from voicegame.errors import UserError
from voicegame.speech.asr.model import load_model
from voicegame.speech.listener import Listener
from voicegame.store.settings import Settings
from voicegame.system.doctor import devices, installation, room
from voicegame.system.doctor.finding import Finding, problem
from voicegame.system.doctor.probe import AudioProbe


def run_checks(settings: Settings) -> bool:
    """Whether play would work."""
    try:
        model = load_model(settings.model)
    except UserError as error:
        ear, about_model = None, [problem(str(error))]
    else:
        ear = Listener(model, settings.interrupting)
        about_model = list(installation.model_and_words(model, settings))
    problems = 0
    with AudioProbe(settings, ear) as probe:
        for finding in _findings(probe, settings, about_model):
            print(f"{finding.verdict}: {finding.text}", flush=True)
            probe.speak(finding.text, "miss" if finding.verdict == "Problem" else "")
            problems += finding.verdict == "Problem"
        if problems:
            probe.say(f"Play would not work yet. Problems to mend: {problems}.")
        else:
            probe.say("Ready to play!", "right")
    return not problems


def _findings(
    probe: AudioProbe, settings: Settings, about_model: list[Finding]
) -> Iterator[Finding]:
    card = probe.card
    yield from devices.findings(card, settings) if card else [problem(str(probe.sound_error))]
    if settings.earpiece:
        probe.speak("This is the earpiece.", private=True)
    yield installation.voice(probe, settings)
    yield from about_model
    yield installation.wand()
    yield from installation.permissions()
    microphone = card.devices.get("microphone") if card else None
    if microphone and microphone.format:
        yield room.noise(probe)
        if probe.ear:
            yield room.echo(probe, probe.ear, settings)
            yield from room.say_red(probe, probe.ear)

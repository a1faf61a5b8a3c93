"""Every check in turn, each told as it is made."""

from collections.abc import Iterator

from voicegame.errors import UserError
from voicegame.speech.asr.model import load_model
from voicegame.speech.ear import Ear
from voicegame.store.settings import Settings
from voicegame.system.doctor import devices, installation, room
from voicegame.system.doctor.finding import Finding, Verdict, problem
from voicegame.system.doctor.stethoscope import Stethoscope


def examine(settings: Settings) -> bool:
    """Whether play would work."""
    try:
        model = load_model(settings.model)
    except UserError as error:
        ear, about_model = None, [problem(str(error))]
    else:
        ear = Ear(model, settings.interrupting)
        about_model = list(installation.model_and_words(model, settings))
    problems = 0
    with Stethoscope(settings, ear) as scope:
        for finding in _findings(scope, settings, about_model):
            print(f"{finding.verdict.value}: {finding.text}", flush=True)
            scope.speak(finding.text, "miss" if finding.verdict is Verdict.PROBLEM else "")
            problems += finding.verdict is Verdict.PROBLEM
        if problems:
            scope.say(f"Play would not work yet. Problems to mend: {problems}.")
        else:
            scope.say("Ready to play!", "right")
    return not problems


def _findings(
    scope: Stethoscope, settings: Settings, about_model: list[Finding]
) -> Iterator[Finding]:
    card = scope.card
    yield from devices.findings(card, settings) if card else [problem(str(scope.sound_error))]
    if settings.earpiece:
        scope.speak("This is the earpiece.", private=True)
    yield installation.voice(scope, settings)
    yield from about_model
    yield installation.wand()
    yield from installation.permissions()
    microphone = card.devices.get("microphone") if card else None
    if microphone and microphone.format:
        yield room.noise(scope)
        if scope.ear:
            yield room.echo(scope, scope.ear, settings)
            yield from room.say_red(scope, scope.ear)

"""What to tell a family, and a parent, about a device that does not work."""

from voicegame.audio.protocol import Failure, Role
from voicegame.audio.supervisor import Device

_RESTART_SERVER = "Restart it with `systemctl --user restart pipewire pulseaudio`, or reboot."


def spoken_problem(role: Role, failure: Failure) -> str:
    if failure.cause == "overflow":
        return "Sorry, I stopped listening for a moment."
    return f"I have lost the {role}. Please check that it is plugged in."


def advice(role: Role, device: Device) -> str:
    """The cause and the cure, for a terminal."""
    assert device.failure
    cause, detail = device.failure.cause, device.failure.detail
    if cause == "no portaudio":
        return "There is no sound: PortAudio is missing. Run `sudo apt install libportaudio2`."
    if cause == "crashed":
        return (
            "No sound card could be opened, as ALSA failed to start. "
            "Plug in a speaker, and mend or remove any ~/.asoundrc and /etc/asound.conf."
        )
    if cause == "refused":
        return (
            f"The {role} would not open ({detail}). Close any other program that is using it, "
            f"or choose another with `voicegame doctor --{role} NAME`."
        )
    if cause != "absent":
        return f"The {role} does not answer: the sound server may be stuck. {_RESTART_SERVER}"
    if device.name:
        others = f" There is: {', '.join(detail.splitlines())}." if detail else ""
        apart = " that is apart from the speaker" if role == "earpiece" else ""
        return (
            f"No {role} called `{device.name}` was found{apart}.{others} "
            f"Plug it in, or choose another with `voicegame doctor --{role} NAME`."
        )
    missing = "sound card" if role == "speaker" else role
    return f"No {missing} was found. Plug in a {role}, and check that you are in the `audio` group."

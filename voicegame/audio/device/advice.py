"""What to tell a family, and a parent, about a device that does not work."""

import sys

from voicegame.audio.device.protocol import Failure, Role
from voicegame.audio.device.supervisor import Device


def install_cure(debian: str, homebrew: str) -> str:
    """How to install a library on this system, given its packages' names."""
    cures = {
        "linux": f"Run `sudo apt install {debian}`.",
        "darwin": f"Run `brew install {homebrew}`.",
    }
    return cures.get(sys.platform, f"Install {homebrew} with its own installer.")


def spoken_problem(role: Role, failure: Failure) -> str:
    if failure.cause == "overflow":
        return "Sorry, I stopped listening for a moment."
    if failure.cause == "busy":
        return f"Another program is using the {role}. Please close it."
    return f"I have lost the {role}. Please check that it is plugged in."


def advice(role: Role, device: Device) -> str:
    """The cause and the cure, for a terminal."""
    assert device.failure
    cause, detail = device.failure
    choose = f"choose another with `voicegame doctor --{role} NAME`"
    on_linux = sys.platform == "linux"
    if cause == "no portaudio":
        cure = install_cure("libportaudio2", "portaudio")
        return f"There is no sound: PortAudio is missing. {cure}"
    if cause == "no plugin":
        return (
            f"The {role} cannot be reached, as ALSA has no `pulse` device that leads to the sound "
            "server. Run `sudo apt install libasound2-plugins`."
        )
    if cause == "busy":
        return f"The {role} is busy: another program holds it. Close that program, or {choose}."
    if cause == "refused":
        return f"The {role} would not open ({detail}). Plug it in again, or {choose}."
    if cause != "absent" and not on_linux:
        return f"The {role} does not answer. Plug it in again, or restart the computer."
    if cause == "crashed":
        return (
            "No sound card could be opened, as ALSA failed to start. "
            "Plug in a speaker, and mend or remove any ~/.asoundrc and /etc/asound.conf."
        )
    if cause != "absent":
        return (
            f"The {role} does not answer: the sound server may be stuck. Restart it with "
            "`systemctl --user restart pipewire pipewire-pulse` (or `pulseaudio`), or reboot."
        )
    if device.name:
        others = f" There is: {', '.join(detail.splitlines())}." if detail else ""
        apart = " that is apart from the speaker" if role == "earpiece" else ""
        return (
            f"No {role} called `{device.name}` was found{apart}.{others} Plug it in, or {choose}."
        )
    missing = "sound card" if role == "speaker" else role
    allowed = "you are in the `audio` group" if on_linux else "the terminal may use it"
    return f"No {missing} was found. Plug in a {role}, and check that {allowed}."

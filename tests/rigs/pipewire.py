"""A private PipeWire, as on Raspberry Pi OS's desktop: ALSA's default does not lead to it."""

import subprocess

from tests.rigs.card import VirtualCard, wait_for


class PipeWireCard(VirtualCard):
    """The virtual card under PipeWire and WirePlumber."""

    def __init__(self, alsa="pcm.pulse { type pulse }", **options):
        super().__init__(**options)
        self.settings["PULSE_SERVER"] = f"unix:{self._folder}/pulse/native"
        (self._folder / "asound.conf").write_text(f"pcm.default {{ type null }}\n{alsa}\n")

    def start(self):
        folder = self._folder
        homes = ("HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME", "XDG_CONFIG_HOME")
        bus = f"unix:path={folder}/bus"
        buses = dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), bus)
        env = self.env | dict.fromkeys(homes, str(folder)) | buses
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        for socket, *command in [
            ("bus", "dbus-daemon", "--session", f"--address={bus}"),
            ("pipewire-0", "pipewire"),
            ("pipewire-0", "wireplumber"),
            ("pulse/native", "pipewire-pulse"),
        ]:
            self._children.append(subprocess.Popen(command, env=env, **quiet))
            wait_for((folder / socket).exists)
        self._server = self._children[-1]
        for end in self._ends:
            self.plug(end)
        wait_for(lambda: self._set_default("sink", "speaker"), poll_s=0.1)
        wait_for(lambda: self._set_default("source", "mic"), poll_s=0.1)

    def _set_default(self, kind, name):
        """This has no effect until WirePlumber is ready."""
        subprocess.run(["pactl", f"set-default-{kind}", name], env=self.env, capture_output=True)
        return self.pactl(f"get-default-{kind}").strip() == name

    def _module(self, end):
        module = super()._module(end)
        named = [f"sink_properties=device.description={end}"]
        return module + named if module[0] == "module-null-sink" else module

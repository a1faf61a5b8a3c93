import pytest

from tests.rigs.wand_bed import Bed
from tests.rigs.wand_child import Child


@pytest.fixture
def bed():
    bed = Bed()
    yield bed
    bed.close()


@pytest.fixture
def start(bed, tmp_path):
    """Starts a process that sees only the bed's devices, and by default no sound card."""
    children = []
    (tmp_path / "no-sound.conf").touch()

    def start(*command, environment=None):
        sound = environment or {"ALSA_CONFIG_PATH": str(tmp_path / "no-sound.conf")}
        children.append(Child(command, sound | bed.environment))
        return children[-1]

    yield start
    for child in children:
        child.close()

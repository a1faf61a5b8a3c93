import json
import random
import shutil
import uuid
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.rigs.typed import Typed, lights_in
from voicegame.engine.catalogue import games
from voicegame.engine.request import Request
from voicegame.errors import UserError
from voicegame.frontends.storage import Disk
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.store import paths

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("save-v*.json"))


def saving(game="firefly", players=2, *answers):
    play = Typed(game, players, disk=Disk(None))
    for answer in answers:
        play.type(answer)
    return play


def resumed(**options):
    return Typed(request=Request(resume=True), disk=Disk(None), **options)


def holds(now, before):
    """Later releases may add keys."""
    if isinstance(before, dict):
        return all(holds(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


def save_file():
    return paths.state_dir() / "save.json"


@pytest.mark.parametrize(
    "seats", [("firefly", 1), ("firefly", 3), ("fairy", 1), ("fairy", 2), ("fairy-contest", 4)]
)
def test_a_game_resumed_at_every_question_is_the_same_game(seats):
    straight, broken = Typed(*seats), saving(*seats)
    rng, same_rng = random.Random(1), random.Random(1)
    while not straight.port.finished:
        broken = resumed()
        assert broken.ask == straight.ask
        straight.answer(rng, 0.9)
        broken.answer(same_rng, 0.9)
    assert broken.last("over") == straight.last("over")
    with pytest.raises(UserError, match="no unfinished game"):
        resumed()


def test_a_resumed_game_lights_all_four_again():
    play = saving("firefly", 2, "roll")
    again = resumed()
    assert again.last("resumed")["state"]["corners"] == play.last("placed")["corners"]
    assert lights_in(again.aloud()) == 4


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_save_of_every_version_opens_whole(sample):
    paths.state_dir().mkdir(parents=True)
    shutil.copy(sample, save_file())
    play = resumed()
    assert holds(play.game.saved(), json.loads(sample.read_text())["state"])
    play.play_out()


def test_every_game_has_a_sample_save():
    assert {json.loads(sample.read_text())["game"] for sample in SAMPLES} == set(games())


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:100],
        lambda text: "",
        lambda text: "[]",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"gems": 30', '"gems": 31'),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_one_before_is_used(damage):
    saving("firefly", 2, "roll")
    damaged = damage(save_file().read_text())
    save_file().write_text(damaged)
    play = resumed()
    assert play.ask["id"] == "roll"
    assert "damaged" in play.aloud()
    assert (paths.state_dir() / "save.json.damaged-1").read_text() == damaged


def test_a_new_game_never_overwrites_a_damaged_save():
    for damage in ("first", "second"):
        saving()
        save_file().write_text(damage)
        saving("firefly", 2, "roll", "pond")
    kept = {path.read_text() for path in paths.state_dir().glob("*.damaged-*")}
    assert kept == {"first", "second"}


def test_a_save_from_a_newer_release_is_left_alone():
    saving()
    save_file().write_text(newer := '{"version": 2, "wonders": true}')
    with pytest.raises(UserError, match="newer release"):
        resumed()
    assert "newer version" in saving("firefly", 2, "roll").aloud()
    resumed().play_out()
    assert save_file().read_text() == newer


def test_a_full_disk_is_told_once_and_keeps_the_last_save(monkeypatch):
    play = saving("firefly", 2, "roll")

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        play.type("louder")
        play.play_until(lambda: len(play.all("rolled")) == 5)
    assert play.aloud().count("can't save") == 1
    assert resumed().ask["id"] == "touch"


def test_a_folder_that_cannot_be_written_does_not_stop_play(home):
    home.mkdir(exist_ok=True)
    (home / "state").write_text("a file where the folder should be")
    play = saving()
    play.play_out()
    assert play.aloud().count("can't save") == 1


PICTURES = [picture.name for picture in load_pack(None).pictures]
EDITS = ("telling", "removed", "lost", "broken", "settings")


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([("fairy", 1), ("fairy-contest", 3)]), st.sampled_from(EDITS), st.randoms())
def test_after_any_edit_a_save_resumes_or_is_put_aside_with_a_reason(home, seats, edit, rng):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    pack, options = home / f"pack-{uuid.uuid4()}.yaml", {}
    play = saving(*seats, "you draw it", "more", "more")
    for _ in range(rng.randint(0, 3)):
        play.answer(rng)
    saved = save_file().read_text()
    names = rng.sample(PICTURES, 16) if edit == "removed" else PICTURES
    entries = [{"name": name, "telling": ["One line."]} for name in names]
    if edit != "lost":
        pack.write_text("pictures: [" if edit == "broken" else json.dumps({"pictures": entries}))
    if edit == "settings":
        options = {"secret": "book", "names": ["Zoe"], "narration_only": True, "undo": False}
    again = Typed(disk=Disk(None), picture_pack=pack, **options)
    if again.ask["id"] == "resume":
        again.type("yes", "more", "draw it again")
        again.play_out()
    else:
        assert edit in ("removed", "lost", "broken") and "put it aside" in again.aloud()
        again.type("firefly", "one", "puppy", "short")
        assert (paths.state_dir() / "save.json.kept-1").read_text() == saved


def test_a_lost_pack_holds_up_only_the_games_that_need_it(tmp_path, caplog):
    lost = {"picture_pack": tmp_path / "gone.yaml"}
    assert Typed("firefly", 2, **lost).ask["id"] == "roll"
    with pytest.raises(UserError, match="gone"):
        Typed("fairy", 2, **lost)
    play = Typed(**lost)
    assert "tell a grown-up" in play.type("magic fairy")
    assert (play.ask["id"], "gone.yaml" in caplog.text) == ("game", True)


def test_undo_in_a_set_up_whose_pack_has_gone_goes_back_to_the_games(tmp_path):
    pack = shutil.copy(SAMPLES[0].with_name("pack-v1.yaml"), tmp_path)
    play = Typed(picture_pack=pack)
    play.type("magic fairy", "two", "puppy")
    Path(pack).unlink()
    play.type("undo")
    assert play.ask["id"] == "game"

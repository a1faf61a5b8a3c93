"""What a child says just after her answer, or in place of one, through the real listener."""

import pytest

from tests.rigs.room import spoken


@pytest.mark.parametrize("pause_s", [0.3, 0.7])
def test_she_can_change_her_mind_after_the_reply_has_begun(pause_s):
    with spoken() as play:
        play.say("roll")
        play.room.wait(1.3)
        since = len(play.events)
        play.room.say("the pond")
        play.room.wait(pause_s)
        play.room.say("no wait, the castle")
        play.room.wait(2)
        play.room.wait_for_turn()
    kinds = [e["type"] for e in play.events[since:] if e["type"] in ("touched", "undone")]
    assert kinds in (["touched"], ["touched", "undone", "touched"])
    assert play.last("touched")["corner"] == "castle"
    assert "red" not in play.aloud(since).lower().split()


@pytest.mark.parametrize("said", ["purple", "banana"])
def test_a_try_is_told_what_is_needed_within_a_second_and_a_half(said):
    with spoken() as play:
        play.say("roll")
        play.room.wait(1.3)
        since = len(play.events)
        play.room.say(said)
        play.until(lambda: play.all("say", since), 1.5)
    assert not play.all("touched")


def test_a_name_is_spoken_as_the_parent_wrote_it_and_captioned_as_it_is_spelt(tmp_path):
    def opening(file, **player):
        with spoken(out=tmp_path / file, speed=3, names=[player]) as play:
            play.room.wait_for_turn()
        return (tmp_path / file).read_bytes(), play.aloud()

    mended, caption = opening("mended.wav", name="Niamh", spoken="Neev")
    assert "Niamh" in caption and "Neev" not in caption
    assert mended == opening("plain.wav", name="Neev")[0]

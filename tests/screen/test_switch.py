from tests.rigs.typed import Typed
from voicegame.engine.inputs import WandMove
from voicegame.engine.request import Request
from voicegame.frontends.screen.presenter import Presenter
from voicegame.frontends.storage import Disk


def test_the_familys_commands_are_picked_by_switch_and_the_page_is_told_each_offer():
    play = Typed(request=Request(seed=1), disk=Disk(None), switches=2)
    presenter = Presenter(play.port)
    play.type("firefly", "two", "turtle", "monkey", "short")
    play.play_out()
    for wanted in ("someone joins", "tiger", "someone little one", "monkey", "yes"):
        for _ in range(25):
            play.session.send(WandMove("next"))
            if presenter.frame()["offered"] == wanted:
                break
        play.session.send(WandMove("press"))
        assert (play.last("heard")["answer"], play.last("heard")["via"]) == (wanted, "wand")
    assert play.now.players == ["monkey", "tiger", "turtle"]
    assert play.now.little_ones == ["monkey"]

"""The front end that joins the engine to the open pages. It runs on the game's thread."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import pairwise
from pathlib import Path
from queue import SimpleQueue

from voicegame.audio.device.card import Card
from voicegame.audio.messages import Block, Inbox
from voicegame.audio.playback.mixer import Mixer
from voicegame.engine.events import Event, ScreenOpened
from voicegame.engine.inputs import Answer, Edited, Input, WandMove
from voicegame.engine.question import has_answer
from voicegame.frontends.port import Port
from voicegame.frontends.record import Record
from voicegame.frontends.screen.drawings import drawings
from voicegame.frontends.screen.messages import MAX_DRAWING, FingerStroke, Hold, Sound, Tap
from voicegame.frontends.screen.network import listen
from voicegame.frontends.screen.page import FromPage, Json, Page
from voicegame.frontends.screen.parents.page import ForgetFamily, ParentsPage, Services
from voicegame.frontends.screen.parents.sound import GameSound
from voicegame.frontends.screen.presenter import Presenter
from voicegame.frontends.screen.server import Server
from voicegame.frontends.screen.sound import BrowserCard


class Screen:
    """Gives the engine what pages send, and sends each page what it may see."""

    def __init__(
        self, port: Port, config: Path | None, services: Services, announce: Record
    ) -> None:
        self.inbox: Inbox = SimpleQueue()
        self._port = port
        listening = listen(port.settings.screen == "network", port.settings.screen_port)
        self._server = Server(listening, self.inbox, lambda: drawings(port.settings))
        self.parents = ParentsPage(self._server, port, config, services)
        self._announce = announce
        self._home: str | None = None  # as it was last announced
        self._presenter = Presenter(port)
        self._pages: list[Page] = []
        self._holder: Page | None = None  # of the secret card
        self._card: BrowserCard | None = None
        self._is_open = self._listening = False  # as the pages were last told
        self._server.start()
        self._follow_network()

    @property
    def has_page(self) -> bool:
        return bool(self._pages)

    @property
    def is_the_speaker(self) -> bool:
        return bool(self._card and self._card.stands_in)

    @property
    def is_checking(self) -> bool:
        """Whether the parents' page has borrowed the speaker and the microphone."""
        return bool((game := self.parents.sound.game) and game.borrowed)

    def recording(self, record: Record) -> Record:
        """`record`, with the captions following it."""

        def both(happened: Event) -> None:
            record(happened)
            self._presenter.record(happened)

        return both

    def sound_card(self, mixer: Mixer, real: Card, starting: Future[None]) -> BrowserCard:
        self._card = BrowserCard(self._server, mixer, real, starting)
        return self._card

    def share_sound(self, mixer: Mixer, real: Card) -> None:
        """Let the parents' page test the devices that spoken play has open."""
        self.parents.sound.game = GameSound(mixer, real, self._card)

    def take(self, posted: object) -> list[Input] | None:
        """The inputs that a page's message comes to, or None if it is not from a page."""
        if isinstance(posted, Block):
            game = self.parents.sound.game
            return [] if game and game.keeps(posted) else None
        if isinstance(posted, ForgetFamily):
            self._presenter.forget()
            return ["forget"]
        if isinstance(posted, Edited):
            return [posted]
        return self._from_page(posted) if isinstance(posted, FromPage) else None

    def _from_page(self, posted: FromPage) -> list[Input]:
        page, message = posted.page, posted.message
        match message:
            case Tap():
                return list(self._tapped(message))
            case FingerStroke():
                return list(self._traced(message))
            case Hold(held=True):
                self._holder = self._holder or page
            case Sound() if self._card and self._sound(page):
                self._card.page = page
            case "opened":
                self._pages.append(page)
            case "closed":
                self._pages.remove(page)
                if self._card and self._card.page is page:
                    self._card.page = None
        if self._holder is page and message in ("closed", Hold(type="hold", held=False)):
            self._holder = None
        self._presenter.changed = True
        return []

    def show(self, is_open: bool, listening: bool = False) -> None:
        """Send the pages whatever has changed."""
        if self._server.home != self._home:
            self._follow_network()
        presenter = self._presenter
        if is_open:
            presenter.catch_up()
        if not presenter.changed and (is_open, listening) == (self._is_open, self._listening):
            return
        self._is_open, self._listening = is_open, listening
        secret, cues = self._secret(), presenter.take_cues()
        self._holder = self._holder if secret else None
        frame = presenter.frame() | {
            "open": is_open,
            "listening": listening,
            "has_card": bool(secret),
            "looking": bool(self._holder),
        }
        for page in self._pages:
            own = {"secret": secret if page is self._holder else None, "sound": self._sound(page)}
            self._server.loop.call_soon_threadsafe(page.show, frame | own, cues)

    def close(self) -> None:
        self._presenter.catch_up()
        self.show(is_open=False)
        self._server.close()

    def _follow_network(self) -> None:
        """Tell the terminal and the engine the address of the moment."""
        server = self._server
        self._home = home = server.home
        join = (server.address(), server.code) if server.code else (None, None)
        opened = ScreenOpened(server.table_address, self.parents.address, *join)
        self._announce(opened)
        address, code = (f"{home}:{server.port}", server.code) if home else ("", "")
        self._port.set_devices(address=address, code=code)

    def _secret(self) -> Json | None:
        board = self._port.view(self._port.view().player).board
        card = getattr(board, "secret_card", None)
        is_shown = card is not None and not self._port.ask.question.rests
        return {"picture": str(card)} if is_shown else None

    def _sound(self, page: Page) -> str | None:
        if not (self._card and self.is_the_speaker and page.is_local):
            return None
        return "here" if self._card.page is page else "offered"

    def _tapped(self, tap: Tap) -> Iterator[Answer | WandMove]:
        ask = self._port.ask
        allowed = ask.understood if self._is_open else ask.commands
        if self._is_current(tap.ask) and has_answer(allowed, tap.answer):
            yield Answer(tap.answer, "screen", number=ask.number)
        elif self._is_current(tap.ask) and not self._is_open:
            yield WandMove("next", early=True)  # too early: it skips talk, as a wand's press does

    def _traced(self, stroke: FingerStroke) -> Iterator[WandMove]:
        """A finger moves as a wand does, so the game has one kind of drawing."""
        drawing, points = self._presenter.drawing, stroke.points
        is_wanted = self._is_current(stroke.ask) and self._port.ask.question.wants_drawing
        if is_wanted and points and sum(map(len, drawing)) + len(points) <= MAX_DRAWING:
            pen = drawing[-1][-1] if drawing else (0.0, 0.0)
            drawing.append(points)
            self._presenter.changed = True
            for (x0, y0), (x, y) in pairwise([pen, *points]):
                yield WandMove("move", dx=x - x0, dy=y - y0)

    def _is_current(self, ask: str) -> bool:
        return ask == self._presenter.ask_id and not self._port.finished

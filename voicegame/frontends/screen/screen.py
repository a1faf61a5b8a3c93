"""The front end that joins the engine to the open pages. It runs on the game's thread."""

from collections.abc import Iterator
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue

from voicegame.audio.device.card import Card
from voicegame.audio.messages import Block, Inbox
from voicegame.audio.playback.mixer import Mixer
from voicegame.engine import inputs
from voicegame.engine.events import Event, ScreenOpened
from voicegame.engine.inputs import Answer, Edited, Input, WandMove
from voicegame.engine.question import has_answer
from voicegame.frontends.port import Port
from voicegame.frontends.record import Record
from voicegame.frontends.screen.drawings import drawings
from voicegame.frontends.screen.messages import FingerStroke, Hold, Sound, Tap
from voicegame.frontends.screen.network import listen
from voicegame.frontends.screen.page import FromPage, Page
from voicegame.frontends.screen.parents.page import ForgetFamily, ParentsPage, Services
from voicegame.frontends.screen.parents.sound import GameSound
from voicegame.frontends.screen.presenter import Presenter
from voicegame.frontends.screen.secret import SecretCard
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
        self._secret = SecretCard(port)
        self._card: BrowserCard | None = None
        self._is_open = self._listening = self._amid_facts = False  # as the pages were last told
        self._server.start()
        self._follow_network()

    @property
    def has_page(self) -> bool:
        return bool(self._pages)

    @property
    def is_the_speaker(self) -> bool:
        return bool(self._card and self._card.stands_in)

    @property
    def is_silent(self) -> bool:
        return self.is_the_speaker and not (self._card and self._card.page)

    @property
    def has_deaf_player(self) -> bool:
        return self.has_page and self._port.view().has_deaf_player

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
            case FingerStroke() if self._is_current(message.ask):
                self._presenter.changed = True
                return [inputs.FingerStroke(tuple(message.points))]
            case Hold(held=True):
                self._secret.hold(page, message.page)
            case Hold():
                self._secret.let_go(page)
            case Sound() if self._card and self._sound(page):
                self._card.page = page
            case "opened":
                self._pages.append(page)
                self._presenter.captions.hide_fleeting()
            case "closed":
                self._pages.remove(page)
                self._secret.let_go(page)
                if self._card and self._card.page is page:
                    self._card.page = None
        self._presenter.changed = True
        return []

    def show(self, is_open: bool, listening: bool = False, amid_facts: bool = False) -> None:
        """Send the pages whatever has changed."""
        if self._server.home != self._home:
            self._follow_network()
        presenter, state = self._presenter, (is_open, listening, amid_facts)
        presenter.tick()
        if not presenter.changed and state == (self._is_open, self._listening, self._amid_facts):
            return
        self._is_open, self._listening, self._amid_facts = state
        frame = presenter.frame(amid_facts)
        frame |= {"open": is_open and not frame["behind"], "listening": listening}
        cues = presenter.take_cues()
        self._secret.follow_game()
        for page in self._pages:
            own = self._secret.seen_by(page) | {"sound": self._sound(page)}
            self._server.loop.call_soon_threadsafe(page.show, frame | own, cues)

    def close(self) -> None:
        self._presenter.changed = True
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

    def _is_current(self, ask: str) -> bool:
        return ask == self._presenter.ask_id and not self._port.finished

"""Which page may see the secret card."""

from voicegame.frontends.port import Port
from voicegame.frontends.screen.page import Json, Page


class SecretCard:
    """The drawer's card. It belongs to the first page that holds it, and shows while it is held."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self._card: tuple[str | None, str] | None = None  # the drawer, and the picture
        self._owner: Page | str | None = None  # by its name, if it gave one
        self._holder: Page | None = None

    def hold(self, page: Page, name: str) -> None:
        self.follow_game()
        if self._is_offered() and self._owner in (None, name or page):
            self._owner, self._holder = name or page, page

    def let_go(self, page: Page) -> None:
        if self._holder is page:
            self._holder = None

    def follow_game(self) -> None:
        player = self._port.view().player
        picture = getattr(self._port.view(player).board, "secret_card", None)
        card = None if picture is None else (player, str(picture))
        if card != self._card:
            self._card, self._owner = card, None
        if not (self._owner and self._is_offered()):
            self._holder = None

    def seen_by(self, page: Page) -> Json:
        secret = {"picture": self._card[1]} if self._card and page is self._holder else None
        return {"has_card": self._is_offered(), "looking": bool(self._holder), "secret": secret}

    def _is_offered(self) -> bool:
        return bool(self._card) and not self._port.ask.question.rests

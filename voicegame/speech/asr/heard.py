"""What the listener reports of one utterance."""

from dataclasses import dataclass, field

from voicegame.engine.phrases.understanding import Understood


@dataclass(frozen=True)
class Heard:
    """One utterance. With no `answer`, it was speech that answers nothing."""

    answer: str | None
    sure: bool
    turn: int  # of the question that was open when it began
    text: str
    why: str  # never quotes what was said, so it may be logged
    began_s: float
    at_s: float
    correction: bool = False  # it takes back an earlier answer: "no wait, the castle"
    attempt: bool = False  # no answer, but a try at one, which deserves a reply
    decoded: str = ""  # the words that stood for the answer in the best hypothesis, if few
    understood: Understood = field(default_factory=Understood)  # all that its words mean

    @property
    def explanation(self) -> str:
        """One line with the words, the decision and the reason. It must not be logged."""
        words = self.text.replace("[unk]", "(something)")
        if remark := self.understood.remark:
            return f'Heard "{words}". Taken as a remark, with the topic "{remark.topic}".'
        if self.answer is None:
            return f'Heard "{words}". Ignored, because {self.why}.'
        act = "Taken as" if self.sure else "Asks about"
        return f'Heard "{words}". {act} "{self.answer}", because {self.why}.'

"""A small child's forms, written in the phonemes that each synthetic voice reads."""

import re
from functools import cache

from models.recipe.extras import CHILD_FORMS

# Each phone for espeak-ng, and for Piper. A vowel that differs with stress has both.
_PHONEMES = """
AA A: ɑː, AE a æ, AH @ ə, AH1 V ʌ, AO O: ɔː, AW aU aʊ, AY aI aɪ, EH E ɛ, ER 3 ɚ, ER1 3: ɜː,
EY eI eɪ, IH I ɪ, IY i i, IY1 i: iː, OW oU oʊ, OY OI ɔɪ, UH U ʊ, UW u: uː, CH tS tʃ, DH D ð, G g ɡ,
HH h h, JH dZ dʒ, NG N ŋ, R r ɹ, SH S ʃ, TH T θ, Y j j, ZH Z ʒ
"""  # noqa: RUF001
_WRITTEN = {phone: ways for phone, *ways in map(str.split, _PHONEMES.split(","))}
_STRESS = ("'", "\u02c8")
_FORM = re.compile(r"(~\w+)([.,!?]?)")


@cache
def form_phones() -> dict[str, list[str]]:
    lines = (line.partition("#")[0].split() for line in CHILD_FORMS.read_text("utf-8").splitlines())
    return {form: phones for form, *phones in filter(None, lines)}


def _written(form: str, voice: int) -> list[str]:
    def phoneme(phone: str) -> str:
        plain = phone.rstrip("1")
        ways = _WRITTEN.get(phone) or _WRITTEN.get(plain) or [plain.lower()] * 2
        return _STRESS[voice] * (plain != phone) + ways[voice]

    return list(map(phoneme, form_phones()[form]))


def for_espeak(text: str) -> str:
    return _FORM.sub(lambda form: f"[[{'|'.join(_written(form[1], 0))}]]{form[2]}", text)


def for_piper(text: str) -> str:
    return _FORM.sub(lambda form: f"[[ {''.join(_written(form[1], 1))}{form[2]} ]]", text)

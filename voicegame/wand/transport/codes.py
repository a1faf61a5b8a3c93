"""The kernel's numbers for events and keys, which are needed even where evdev is not installed."""

EV_KEY, EV_REL, EV_ABS = 1, 2, 3
REL_X, REL_Y = 0, 1
BUS_USB, BUS_BLUETOOTH = 3, 5
MUTE, VOLUME_DOWN, VOLUME_UP, MUTE_MICROPHONE = MEDIA_KEYS = 113, 114, 115, 248

LETTERS = {*range(16, 26), *range(30, 39), *range(44, 51)}
POINTER_BUTTONS = {272, 330}  # left click, touch
GAMEPAD_BUTTONS = set(range(288, 320))


def key(code: int) -> str:
    return f"key {code}"


LETTER_KEYS = set(map(key, LETTERS))
TYPING = set(map(key, range(2, 58)))  # the main block, from 1 to Space
ENTER = {key(28), key(96)}
MODIFIERS = set(map(key, (29, 42, 54, 56, 97, 100, 125, 126)))
POWER = set(map(key, (116, 142, 143)))  # power, sleep, wake

# What a tag reader types: the top row, the keypad, hexadecimal and separators.
TAG_CHARACTERS = {
    key(code): character
    for codes, characters in (
        (range(2, 12), "1234567890"),
        ((79, 80, 81, 75, 76, 77, 71, 72, 73, 82), "1234567890"),
        ((30, 48, 46, 32, 18, 33, 51, 52, 39, 12), "abcdef,.;-"),
    )
    for code, character in zip(codes, characters, strict=True)
}

# An air mouse's OK is a click with the pointer on, and Select, OK or Enter with it off.
AIR_MOUSE_CONTROLS = {
    key(code): action
    for action, codes in (
        ("press", (272, 353, 352, 28, 96)),
        ("next", (106, 108)),
        ("back", (105, 103)),
    )
    for code in codes
}

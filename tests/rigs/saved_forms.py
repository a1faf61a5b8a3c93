"""One YAML text, as different editors and people would save it."""

import re


def _keys(text, change):
    return re.sub(r"(?m)^([ -]*)(\w+):", lambda key: f"{key[1]}{change(key[2])}:", text)


FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "upper case": lambda text: _keys(text, str.upper).encode(),
    "spaced keys": lambda text: _keys(text, lambda key: key.replace("_", " ").title()).encode(),
    "stray spaces": lambda text: text.replace(": ", " :   ").replace("\n", " \t\n\n").encode(),
    "hard spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "markers": lambda text: f"---\n{text}...\n".encode(),
}

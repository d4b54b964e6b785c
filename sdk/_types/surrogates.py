"""Make valid text of UTF-16 surrogates, which JSON can spell and UTF-8 cannot carry."""

import re

_SURROGATE = re.compile("[\ud800-\udfff]")
_MAY_ESCAPE_ONE = re.compile(r"\\u[dD][89a-fA-F]")
_ESCAPE = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f][0-9a-f]{2})", re.IGNORECASE)


def well_formed(text: str) -> str:
    """`text` with each pair joined, and U+FFFD for each lone half."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def well_formed_json(text: str) -> str:
    """The same for JSON, where a half may also be spelt as an escape."""
    if _MAY_ESCAPE_ONE.search(text):
        text = _ESCAPE.sub(lambda escape: r"\ufffd" if escape[1] else escape[0], text)
    return well_formed(text)


class SurrogateJoiner:
    """`well_formed` for text in pieces, which may be cut inside a pair."""

    def __init__(self) -> None:
        self._high = ""

    def feed(self, piece: str) -> str:
        text, self._high = self._high + piece, ""
        if text.isascii():
            return text
        if "\ud800" <= text[-1] <= "\udbff":
            text, self._high = text[:-1], text[-1]
        return well_formed(text)

    def flush(self) -> str:
        high, self._high = self._high, ""
        return high and "\ufffd"

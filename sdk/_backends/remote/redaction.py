"""Hide credentials in a server's text, however it spells them. No I/O."""

import base64
import html
import re
import urllib.parse
from collections.abc import Callable, Iterable

_SECRET_NAME = re.compile(r"auth|key|token|secret|cookie|password|credential|^sig", re.IGNORECASE)
# A key such as "token" must not garble `max_completion_tokens`.
_PLACEHOLDER = re.compile("[a-z]{1,11}|EMPTY")
_SCHEME = re.compile(r"^\w+ +")
_SHORTEST_SECRET = 4  # Hiding a placeholder such as "x" would only garble messages.
_MOST_LAYERS = 4
_TELLING_START = 16
_BACKSLASHED = re.compile(r"\\(?:u00([0-7][0-9a-f])|x([0-7][0-9a-f])|([^\w\s]))", re.IGNORECASE)
_LONG_ENTITY = re.compile(r"&#(?=\d{100})")  # `html` would raise on some of these.


def unescape_html(text: str) -> str:
    return html.unescape(_LONG_ENTITY.sub("&amp;#", text))


def _unescape_backslashes(text: str) -> str:
    return _BACKSLASHED.sub(lambda m: m[3] or chr(int(m[1] or m[2], 16)), text)


_DECODERS: tuple[Callable[[str], str], ...] = (
    _unescape_backslashes,
    urllib.parse.unquote,
    unescape_html,
)


def secrets_in(fields: Iterable[tuple[str, str]]) -> set[str]:
    """The credentials among headers or query parameters."""
    found = set()
    for name, value in fields:
        if _SECRET_NAME.search(name):
            cookies = value.split(";") if name.lower() == "cookie" else []
            found |= {_SCHEME.sub("", value), *(cookie.partition("=")[2] for cookie in cookies)}
    return {secret for secret in found if len(secret) >= _SHORTEST_SECRET}


def redact(text: str, secrets: set[str]) -> str:
    """Undo the text's escapes layer by layer. It stays as it is unless that shows a secret."""
    if not secrets:
        return text
    whole = secrets | {f"Bearer {secret}" for secret in secrets}
    forms = secrets | {base64.b64encode(s.encode()).decode().rstrip("=") for s in whole}
    shown = decoded = _hide(text, forms)
    for decode in _DECODERS * _MOST_LAYERS:
        # A secret may itself hold what looks like an escape.
        forms |= {form for form in map(decode, forms) if len(form) >= _SHORTEST_SECRET}
        if (plainer := decode(decoded)) != decoded:
            decoded = _hide(plainer, forms)
            shown = shown if decoded == plainer else decoded
    # Some servers cut a key short as they repeat it.
    starts = [re.escape(s[:_TELLING_START]) for s in secrets if len(s) > _TELLING_START]
    return re.sub(rf"({'|'.join(starts)})[\w+/=-]*", "[hidden]", shown) if starts else shown


def _hide(text: str, forms: set[str]) -> str:
    # In a form's encoding, a plus sign and a space stand for each other.
    patterns = (
        rf"(?<![\w-]){form}\b"
        if _PLACEHOLDER.fullmatch(form)
        else "[+ ]".join(map(re.escape, re.split("[+ ]", form)))
        for form in sorted(forms, key=lambda form: (-len(form), form))
    )
    return re.sub("|".join(patterns), "[hidden]", text, flags=re.IGNORECASE)

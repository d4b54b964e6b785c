r"""What `\d`, `\s` and `\w` stand for in a pattern.

A model that is kept from writing what it wanted takes any way out, such as the digits of another
script. So they stand for ASCII, unless the pattern has the flag `(?u)`. The exception is `\w` in
one of Python's patterns, where a name must not be cut at its first accent.
"""

import re

ESCAPE_OR_SET = r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]?"
"""A pattern for those parts of a pattern, for `re.DOTALL`."""

# Each begins and ends so that it joins no neighbour in a range.
_ASCII = {"d": "0-9", "s": r"\x20\t-\r", "w": "0-9A-Z_a-z"}
_WORD, _DIGIT = r"\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}", r"\p{Nd}"
_UNICODE = {"w": f"[{_WORD}]", "W": f"[^{_WORD}]", "d": f"[{_DIGIT}]", "D": f"[^{_DIGIT}]"}


def asks_for_unicode(pattern: str) -> bool:
    return bool(re.search(r"\(\?[imsx]*u", re.sub(ESCAPE_OR_SET, "", pattern, flags=re.DOTALL)))


def in_ascii(pattern: str, letters: str) -> str:
    r"""With the classes of these letters spelt out, for Python's engine or Rust's.

    `\D` and `[^\d]` stay as they are, and so does `[\s\S]`, which means any character.
    """

    def narrowed(match: re.Match[str]) -> str:
        part = match[0]
        if part.startswith("\\"):
            return f"[{_ASCII[part[1]]}]" if part[1] in letters else part
        if part.startswith("[^"):
            return part
        members = {f"\\{c}": _ASCII[c] for c in letters if f"\\{c.upper()}" not in part}
        members |= {f"-{escape}": rf"\-{ranges}" for escape, ranges in members.items()}
        return re.sub(r"-?\\.", lambda escape: members.get(escape[0], escape[0]), part)

    if asks_for_unicode(pattern):
        return pattern
    return re.sub(ESCAPE_OR_SET, narrowed, pattern, flags=re.DOTALL)


def in_unicode(pattern: str) -> str:
    r"""For llguidance's `%json`, which takes every `\d` and `\w` for ASCII."""
    return re.sub(r"\\(.)", lambda escape: _UNICODE.get(escape[1], escape[0]), pattern)

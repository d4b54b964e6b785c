"""Wraps a stub's long lines, one parameter or name to a line, so that it can be read and diffed."""

import re
from collections.abc import Iterator

WIDTH = 100

_HEAD = re.compile(r"( *)(?:(?:async )?def \w+\(|__all__ = \[|from \S+ import (?!\*))")
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[][(){},=:]""")


def laid_out(line: str) -> Iterator[str]:
    """`line` is as `ast.unparse` writes it."""
    if not (head := _HEAD.match(line)):
        yield line
        return
    opening, indent = head[0], head[1]
    is_import = opening.startswith("from")
    items, tail = _split(line[head.end() :] + ")" * is_import)
    whole = opening + ", ".join(items) + ("" if is_import else tail)
    if len(whole) <= WIDTH or not items:
        yield whole
        return
    yield opening + "(" * is_import
    yield from (f"{indent}    {item}," for item in items)
    yield indent + tail


def _split(text: str) -> tuple[list[str], str]:
    """The items up to the bracket that closes them, and the rest from that bracket on."""
    items, item, depth, at, is_annotated = [], "", 0, 0, False
    for token in _TOKEN.finditer(text):
        item += text[at : token.start()]
        at, mark = token.end(), token[0]
        depth += (mark in "([{") - (mark in ")]}")
        if depth < 0:
            break
        if depth == 0 and mark == ",":
            items.append(item.strip())
            item, is_annotated = "", False
        else:
            is_annotated |= depth == 0 and mark == ":"
            item += " = " if depth == 0 and mark == "=" and is_annotated else mark
    return [*items, *filter(None, [item.strip()])], text[at - 1 :]

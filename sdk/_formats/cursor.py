"""A place in text that is still arriving. Its methods are generators, which yield to wait for more.

So a parser reads like plain recursive descent, and where the text was cut cannot change its result.
"""

import re
from collections.abc import Generator, Iterable
from typing import TypeAlias, TypeVar

_T = TypeVar("_T")
Waiting: TypeAlias = Generator[None, None, _T]

_SPACE = re.compile(r"\s*")


class Cursor:
    def __init__(self) -> None:
        self.text = ""
        self.at = 0
        self.is_final = False

    def append(self, piece: str) -> None:
        # CPython extends a string in place if only a local name holds it, so the cost stays linear.
        text, self.text = self.text, ""
        text += piece
        self.text = text

    def forget(self) -> None:
        """Drop what has been read. Places that were noted are then void."""
        self.text, self.at = self.text[self.at :], 0

    def peek(self) -> Waiting[str]:
        """The next character, or nothing at the very end."""
        while self.at == len(self.text) and not self.is_final:
            yield
        return self.text[self.at : self.at + 1]

    def run(self, characters: re.Pattern[str]) -> Waiting[str]:
        """Read a run of characters, given as `[...]*`."""
        start = self.at
        while (yield from self.peek()):
            found = characters.match(self.text, self.at)
            assert found is not None
            if (end := found.end()) < len(self.text):
                self.at = end
                break
            self.at = end
        return self.text[start : self.at]

    def space(self) -> Waiting[str]:
        return self.run(_SPACE)

    def exactly(self, text: str) -> Waiting[bool]:
        start = self.at
        for character in text:
            if (yield from self.peek()) != character:
                self.at = start
                return False
            self.at += 1
        return True

    def phrase(self, phrase: str) -> Waiting[bool]:
        """Read it, whatever the white space, or else read nothing."""
        start = self.at
        for character in "".join(phrase.split()):
            yield from self.space()
            if not (yield from self.exactly(character)):
                self.at = start
                return False
        return True

    def longest(self, phrases: Iterable[str]) -> Waiting[str | None]:
        for phrase in sorted(phrases, key=lambda each: -len("".join(each.split()))):
            if phrase.strip() and (yield from self.phrase(phrase)):
                return phrase
        return None

    def sees(self, *phrases: str) -> Waiting[bool]:
        start = self.at
        found = yield from self.longest(phrases)
        self.at = start
        return found is not None

    def seek(self, marker: str) -> Waiting[bool]:
        """Stop before the next `marker`, or at the very end."""
        while (found := self.text.find(marker, self.at)) < 0:
            if self.is_final:
                self.at = len(self.text)
                return False
            self.at = max(self.at, len(self.text) - len(marker) + 1)
            yield
        self.at = found
        return True

    def quoted(self) -> Waiting[bool]:
        """Read a string with backslash escapes. Say whether it was closed."""
        quote = yield from self.peek()
        self.at += 1
        while character := (yield from self.peek()):
            self.at += 1
            if character == quote:
                return True
            if character == "\\" and (yield from self.peek()):
                self.at += 1
        return False

    def bracketed(
        self, quotes: str, delimiter: str = "", stops: Iterable[str] = ()
    ) -> Waiting[bool]:
        """Read to the matching bracket. Outside strings, stop short of any of `stops`."""
        depth = 0
        while character := (yield from self.peek()):
            if delimiter and (yield from self.exactly(delimiter)):
                yield from self.seek(delimiter)
                yield from self.exactly(delimiter)
            elif character in quotes:
                yield from self.quoted()
            elif (yield from self.sees(*(stop for stop in stops if stop[0] == character))):
                return False
            else:
                self.at += 1
                depth += (character in "{[") - (character in "}]")
                if depth <= 0:
                    return True
        return False

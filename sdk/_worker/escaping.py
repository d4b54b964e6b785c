"""Keep message content from becoming control tokens, whatever it spells.

A template joins trusted and untrusted text into one string, so the two are told apart like this:

1. `escape` breaks each control token's spelling in the content with a secret mark.
2. The template is rendered. Every control token still spelt out is the template's own.
3. `encode` renames those to secret aliases, mends the content, and tokenises the whole with a
   copy of the tokenizer that knows control tokens by their aliases alone.

One pass over the whole string keeps the tokens of ordinary text exactly as the model's own
tokenizer would make them, which tokenising piece by piece would not.
"""

import json
import re
import secrets

from tokenizers import Tokenizer

_TAG = re.compile(r"<\S+>|\[\S+\]")
_WELL_KNOWN_TAGS = "<think> </think> <tool_call> </tool_call> <tool_response> </tool_response>"


class Escaper:
    def __init__(self, tokenizer: Tokenizer, template: str) -> None:
        self._mark = "z" + secrets.token_hex(12)  # Letters and digits survive any Jinja filter.
        self._broken = re.compile(f"{self._mark}x([0-9a-f]{{6}})")

        layout = json.loads(tokenizer.to_str())
        self._aliases: dict[str, str] = {}
        real_ids: dict[str, int] = {}
        for token in layout["added_tokens"]:
            spelling = token["content"]
            if _is_control(spelling, token["special"], template):
                token["content"] = self._aliases[spelling] = f"<{self._mark}y{token['id']}>"
            real_ids[token["content"]] = token["id"]
        self._tokenizer = Tokenizer.from_str(json.dumps(layout))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()

        # Some models can reach a control token through their own vocabulary: spell that out.
        unknown = layout["model"].get("unk_token"), layout["model"].get("unk_id")
        self._meanings: dict[int, list[int]] = {
            id_: [i for c in spelling for i in tokenizer.encode(c, add_special_tokens=False).ids]
            for spelling in self._aliases
            if (id_ := self._tokenizer.token_to_id(spelling)) is not None
            and spelling not in unknown
            and id_ not in unknown
            and len(spelling) > 1
        }
        for id_, token in self._tokenizer.get_added_tokens_decoder().items():
            self._meanings[id_] = [real_ids[token.content]]

        spellings = sorted(self._aliases, key=len, reverse=True)
        self._control = re.compile("|".join(map(re.escape, spellings)) or "(?!)")
        self._control_start = re.compile(f"(?={self._control.pattern}).", re.DOTALL)
        self._beginnings = {s[:n] for s in spellings for n in range(1, len(s))}
        self._longest = max(map(len, spellings), default=0)

    def escape(self, value: object) -> object:
        """Escape every string in JSON-like data."""
        if isinstance(value, str):
            return self._escape_text(value)
        if isinstance(value, dict):
            return {self.escape(key): self.escape(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.escape(item) for item in value]
        return value

    def encode(self, rendered: str) -> list[int]:
        text = self.unescape(self._control.sub(lambda match: self._aliases[match[0]], rendered))
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return [real for id_ in ids for real in self._meanings.get(id_, (id_,))]

    def unescape(self, text: str) -> str:
        return self._broken.sub(lambda match: chr(int(match[1], 16)), text)

    def _escape_text(self, text: str) -> str:
        text = self._control_start.sub(lambda match: self._break(match[0]), text)
        # Half of a spelling at the very end could be completed by whatever the template puts next.
        end = len(text.rstrip())
        for at in reversed(range(max(0, end - self._longest), end)):
            if text[at:end] in self._beginnings and not text[at].isalnum():
                return text[:at] + self._break(text[at]) + text[at + 1 :]
        return text

    def _break(self, character: str) -> str:
        return f"{self._mark}x{ord(character):06x}"


def _is_control(spelling: str, special: bool, template: str) -> bool:
    # Qwen's `<tool_call>` is not marked special. Runs of white space and HTML tags are added
    # tokens in some vocabularies too, and those are ordinary text.
    is_used_tag = bool(_TAG.fullmatch(spelling)) and spelling in template + _WELL_KNOWN_TAGS
    return special or is_used_tag

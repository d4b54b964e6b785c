"""llguidance grammars, which hold an answer to a schema on every engine."""

import functools
import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from transformers import PreTrainedTokenizerFast

from sdk._types.errors import EngineUnavailableError, InvalidRequestError

if TYPE_CHECKING:
    import llguidance

# Free white space lets a small model pad its JSON until the length limit.
_LAYOUT = {
    "whitespace_flexible": False,
    "item_separator": ", ",
    "key_separator": ": ",
    "coerce_one_of": True,
}
_LARGEST = 10**18
_SCHEMA_MAPS = ("properties", "patternProperties", "$defs", "definitions")
_SCHEMAS = ("items", "prefixItems", "anyOf", "oneOf", "additionalProperties")


class Grammars:
    def __init__(self, tokenizer: PreTrainedTokenizerFast, vocab_size: int | None) -> None:
        self._source = tokenizer
        self._size = max(vocab_size or 0, len(tokenizer))

    def builder(self) -> "Builder":
        return Builder(self._tokenizer, self._source.get_added_vocab())

    @functools.cached_property
    def _tokenizer(self) -> "llguidance.LLTokenizer":
        """Made on first use, since it takes a second or so."""
        try:
            import llguidance.hf
        except ImportError as error:
            raise EngineUnavailableError(
                "output= and an enforced tool_choice need llguidance; run: pip install llguidance"
            ) from error
        try:
            return llguidance.hf.from_tokenizer(self._source, self._size)
        except ValueError as error:
            raise InvalidRequestError(
                f"no grammar can be enforced with this model's tokenizer: {error}"
            ) from error


class Builder:
    """Collects the rules of one Lark grammar. Its methods return expressions."""

    def __init__(self, tokenizer: "llguidance.LLTokenizer", added: Mapping[str, int]) -> None:
        self._tokenizer = tokenizer
        self._added = added
        self._rules: list[str] = []

    def literal(self, text: str) -> str:
        """Exactly this text, or the control token that it spells."""
        token = self._control_token(text)
        return json.dumps(text, ensure_ascii=False) if token is None else self.token(token)

    def token(self, token: int) -> str:
        return f"<[{token}]>"

    def json(self, schema: Mapping[str, object]) -> str:
        body = {**_closed_schema(schema), "x-guidance": _LAYOUT}
        return self._rule(f"%json {json.dumps(body, ensure_ascii=False)}")

    def any_text(self) -> str:
        return self._rule("/(?s:.*)/")

    def text_through(self, marker: str) -> str:
        """Any text, up to and including the first `marker`."""
        anything = "/(?s:.*)/"
        through = f"{anything} {json.dumps(marker)}"
        name = f"TEXT_{len(self._rules)}"
        if self._control_token(marker) is None:
            self._rules.append(f"{name}: {through}")
            return self._rule(name, "[lazy]")
        self._rules.append(f"{name}: {anything} & ~({through} {anything})")
        return f"{name} {self.literal(marker)}"

    def one_of(self, expressions: Iterable[str]) -> str:
        return self._rule(" | ".join(expressions))

    def finish(self, start: str) -> "Grammar":
        return Grammar("\n".join([f"start: {start}", *self._rules]), self._tokenizer)

    def _rule(self, expression: str, attributes: str = "") -> str:
        name = f"rule_{len(self._rules)}"
        self._rules.append(f"{name}{attributes}: {expression}")
        return name

    def _control_token(self, text: str) -> int | None:
        token = self._added.get(text)
        return token if token is not None and self._tokenizer.is_special_token(token) else None


class Grammar:
    """A `Constraint`: one request's place in its grammar."""

    def __init__(self, source: str, tokenizer: "llguidance.LLTokenizer") -> None:
        import llguidance

        self.source = source
        self._matcher = llguidance.LLMatcher(tokenizer, source, log_level=0)
        if self._matcher.is_error():
            reason = self._matcher.get_error().strip().partition("\n")[0]
            raise InvalidRequestError(
                f"the schema cannot be enforced ({reason}); simplify it, and check the rest of "
                "the value yourself"
            )

    def allowed(self, size: int) -> bytearray:
        return bytearray(self._matcher.compute_logit_bias()[:size].ljust(size, b"\0"))

    def accept(self, token: int) -> None:
        self._matcher.consume_token(token)


def _closed_schema(schema: Mapping[str, object]) -> dict[str, object]:
    """An object that lists its properties gets no others, unless its schema asks for them."""
    closed = dict(schema)
    for key, value in schema.items():
        if key in _SCHEMA_MAPS and isinstance(value, dict):
            closed[key] = {name: _closed(inner) for name, inner in value.items()}
        elif key in _SCHEMAS:
            closed[key] = _closed(value)
    # Beside these, an object's properties are listed in several places.
    if "properties" in schema and not schema.keys() & {"allOf", "anyOf", "oneOf", "$ref"}:
        closed.setdefault("additionalProperties", False)
    return _bounded(closed) if schema.get("type") in ("integer", "number") else closed


def _bounded(schema: dict[str, object]) -> dict[str, object]:
    """Left free, a small model writes digits until the length limit."""
    if schema.keys() & {"enum", "const"}:
        return schema
    limits = [abs(v) for k, v in schema.items() if "imum" in k and isinstance(v, int | float)]
    if not all(limit == 0 or 1e-6 < limit < _LARGEST for limit in limits):
        return schema  # The schema asks for numbers of another size.
    defaults: dict[str, object] = {"multipleOf": 1e-9} if schema["type"] == "number" else {}
    if "exclusiveMinimum" not in schema:
        defaults["minimum"] = -_LARGEST
    if "exclusiveMaximum" not in schema:
        defaults["maximum"] = _LARGEST
    return defaults | schema


def _closed(value: object) -> object:
    if isinstance(value, list):
        return [_closed(item) for item in value]
    return _closed_schema(value) if isinstance(value, dict) else value

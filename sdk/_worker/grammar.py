"""llguidance grammars, which hold an answer to a schema on every engine."""

import functools
import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from transformers import PreTrainedTokenizerFast

from sdk._schemas.lark import JsonRules
from sdk._types.errors import EngineUnavailableError, InvalidRequestError

if TYPE_CHECKING:
    import llguidance

_LONGEST_REASON = 300
_MOST_UNMASKED = 16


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
        self._json = JsonRules(_compiles)

    def literal(self, text: str) -> str:
        """Exactly this text, or the control token that it spells."""
        token = self._control_token(text)
        return json.dumps(text, ensure_ascii=False) if token is None else self.token(token)

    def token(self, token: int) -> str:
        return f"<[{token}]>"

    def json(self, schema: Mapping[str, object]) -> str:
        try:
            return self._json.add(schema)
        except ValueError as error:
            raise _refusal(error) from None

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
        lines = [f"start: {start}", *self._rules, *self._json.lines]
        return Grammar("\n".join(lines), self._tokenizer)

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
        self._eos = tokenizer.eos_token
        self._since_mask = 0
        self._matcher = llguidance.LLMatcher(tokenizer, source, log_level=0)
        if self.failure is not None:
            raise _refusal(self.failure)

    @property
    def failure(self) -> str | None:
        """Why llguidance gave up, after which it allows only the end of the answer."""
        if not self._matcher.is_error():
            return None
        return self._matcher.get_error().strip().partition("\n")[0][:_LONGEST_REASON]

    def allowed(self, size: int) -> bytearray:
        self._since_mask = 0
        return bytearray(self._matcher.compute_logit_bias()[:size].ljust(size, b"\0"))

    def accept(self, token: int) -> None:
        if self._matcher.is_stopped():  # An engine that looks ahead goes on past the end.
            return
        # For an engine with its own copy of the grammar. If that gave up, a mask here tells why.
        # And only a mask renews llguidance's budget of work.
        is_early_end = token == self._eos and not self._matcher.is_accepting()
        if is_early_end or self._since_mask >= _MOST_UNMASKED:
            self.allowed(0)
        self._since_mask += 1
        self._matcher.consume_token(token)


@functools.lru_cache(maxsize=1024)
def _compiles(expression: str) -> bool:
    import llguidance

    return not llguidance.LLMatcher.validate_grammar(f"start: {expression}")


def _refusal(reason: object) -> InvalidRequestError:
    return InvalidRequestError(f"the schema cannot be enforced ({reason}); fix or simplify it")

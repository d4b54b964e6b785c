"""Render a conversation with the model's Jinja chat template."""

import functools
from collections.abc import Mapping, Sequence

import jinja2
import jinja2.nodes
from transformers import PreTrainedTokenizerFast
from transformers.utils.chat_template_utils import _compile_jinja_template

from sdk._openai.request import write_message, write_tool
from sdk._types.errors import InvalidRequestError, ModelLoadError
from sdk._types.request import Tool, Turn
from sdk._worker.escaping import Escaper
from sdk._worker.prompt_length import Context
from sdk._worker.tokenizer import tokenise

_OURS = frozenset({"messages", "tools", "add_generation_prompt"})


class ChatTemplate:
    def __init__(self, tokenizer: PreTrainedTokenizerFast, source: str) -> None:
        try:
            # transformers' sandbox, with the filters and tags that its templates expect.
            self._template: jinja2.Template = _compile_jinja_template(source)
        except jinja2.TemplateError as error:
            raise ModelLoadError(
                f"the chat template is not valid Jinja ({error}); pass another as chat_template="
            ) from error
        self.source = source
        names = self._template.environment.parse(source).find_all(jinja2.nodes.Name)
        self.variables = frozenset(name.name for name in names if name.ctx == "load")
        if "messages" not in self.variables:
            raise ModelLoadError(
                "the chat template never reads `messages`; chat_template= takes the text of a "
                "Jinja template, not a name or a path"
            )
        self._special_tokens = tokenizer.special_tokens_map
        self._tokenizer = tokenizer.backend_tokenizer
        self._escaper = Escaper(tokenizer.backend_tokenizer, source)

    @functools.cached_property
    def has_system_role(self) -> bool:
        """Some templates refuse a system message, and some drop it."""
        try:
            one, other = (self.render([Turn("system", s), Turn("user", "a")], {}) for s in "ab")
        except InvalidRequestError:
            return False
        return one != other

    def render(
        self,
        turns: list[Turn],
        arguments: Mapping[str, object],
        tools: Sequence[Tool] = (),
        context: Context | None = None,
    ) -> list[int]:
        for name in arguments:
            if name in _OURS:
                raise InvalidRequestError(f"template_args cannot set {name!r}: the SDK does")
            if name not in self.variables:
                raise InvalidRequestError(
                    f"this model's chat template has no use for {name!r}; leave it out"
                )
        values = {"messages": [self._message(turn) for turn in turns], **arguments}
        # transformers always defines it, and templates test it against `none`.
        values["tools"] = [write_tool(tool) for tool in tools] or None
        if context is not None and context.may_overflow(sum(len(t.content) for t in turns)):
            # What the template keeps is what counts. Escaping could only add tokens.
            context.refuse_early(self._text(values), lambda s: len(tokenise(self._tokenizer, s)))
        return self._escaper.encode(self._text, values)

    def _text(self, values: Mapping[str, object]) -> str:
        try:
            return self._template.render(
                {**self._special_tokens, **values, "add_generation_prompt": True}
            )
        except Exception as error:  # A template is a program, and may raise anything.
            reason = self._escaper.unescape(str(error))
            raise InvalidRequestError(
                f"the model's chat template refused these messages: {reason}"
            ) from error

    def _message(self, turn: Turn) -> dict[str, object]:
        message = write_message(turn, parse_arguments=True)
        if turn.role == "developer" and "developer" not in self.source:
            message["role"] = "system"
        return message

"""Render a conversation with the model's Jinja chat template."""

import functools
import inspect
import re
from collections.abc import Callable, Mapping, Sequence

import jinja2
import jinja2.nodes
from transformers import PreTrainedTokenizerFast

from sdk._openai.request_body import write_message, write_tool
from sdk._types.errors import InvalidRequestError, ModelLoadError
from sdk._types.request import Tool, Turn
from sdk._worker.escaping import Escaper
from sdk._worker.prompt_length import Context
from sdk._worker.tokenizer import tokenise

_OURS = frozenset({"messages", "tools", "add_generation_prompt"})


class ChatTemplate:
    def __init__(self, tokenizer: PreTrainedTokenizerFast, source: str) -> None:
        self.source = source
        self._apply: Callable[..., object] = functools.partial(
            tokenizer.apply_chat_template, add_generation_prompt=True, tokenize=False
        )
        self._keywords = {*inspect.signature(tokenizer.apply_chat_template).parameters}
        try:
            self.variables = _variables(source)
            # Compiled and not run, to find filters that transformers' sandbox lacks.
            unreached = f"{{% for _ in [] %}}{source}{{% endfor %}}"
            self._apply([{"role": "user", "content": ""}], chat_template=unreached)
        except jinja2.TemplateSyntaxError as error:
            raise ModelLoadError(
                f"the chat template is not valid Jinja ({error}); pass another as chat_template="
            ) from error
        if "messages" not in self.variables:
            raise ModelLoadError(
                "the chat template never reads `messages`; chat_template= takes the text of a "
                "Jinja template, not a name or a path"
            )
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
        values["tools"] = [write_tool(tool) for tool in tools] or None
        if context is not None and context.may_overflow(sum(len(t.content) for t in turns)):
            # What the template keeps is what counts. Escaping could only add tokens.
            context.refuse_early(self._text(values), lambda s: len(tokenise(self._tokenizer, s)))
        return self._escaper.encode(self._text, values)

    def _text(self, values: Mapping[str, object]) -> str:
        arguments = {name: value for name, value in values.items() if name not in _OURS}
        # `apply_chat_template` would keep these for itself, so they go in under other names.
        taken = sorted(arguments.keys() & self._keywords)
        arguments |= {f"given_{name}": arguments.pop(name) for name in taken}
        prelude = "".join(f'{{% set {name} = given_{name} %}}{{{{ "" }}}}' for name in taken)
        try:
            text = self._apply(
                values["messages"],
                tools=values["tools"],
                chat_template=prelude + self.source,
                **arguments,
            )
        except Exception as error:  # A template is a program, and may raise anything.
            reason = self._escaper.unescape(str(error))
            raise InvalidRequestError(
                f"the model's chat template refused these messages: {reason}"
            ) from error
        return str(text)

    def _message(self, turn: Turn) -> dict[str, object]:
        message = write_message(turn, parse_arguments=True)
        if turn.role == "developer" and "developer" not in self.source:
            message["role"] = "system"
        return message


def _variables(source: str) -> frozenset[str]:
    """The names that a template reads."""
    # `{% generation %}` is transformers' own tag, which only marks the assistant's text.
    plain = re.sub(r"\{%[-+]?\s*(end)?generation\s*[-+]?%\}", "", source)
    tree = jinja2.Environment(extensions=["jinja2.ext.loopcontrols"]).parse(plain)
    return frozenset(name.name for name in tree.find_all(jinja2.nodes.Name) if name.ctx == "load")

"""Render a conversation with the model's Jinja chat template."""

import functools
import re
import secrets
from collections.abc import Mapping, Sequence

import jinja2
import jinja2.nodes

from sdk._formats.conventions import Conventions
from sdk._openai.request_body import write_message, write_tool
from sdk._prompting.tokenizers.interface import Tokenizer
from sdk._types.errors import InvalidRequestError, ModelLoadError
from sdk._types.request import ToolSpec, Turn

IMAGE_MARK = "z" + secrets.token_hex(12)
"""Holds an image's place in a turn's text, so that all that handles turns handles only text."""

_OURS = frozenset({"messages", "tools", "add_generation_prompt"})


class ChatTemplate:
    """It gives text, and trusts what it is given: see `Escaper`."""

    def __init__(self, tokenizer: Tokenizer, source: str) -> None:
        self.source = source
        self._tokenizer = tokenizer
        try:
            self.variables = _variables(source)
            # Compiled and not run, to find filters that transformers' sandbox lacks.
            unreached = f"{{% for _ in [] %}}{source}{{% endfor %}}"
            tokenizer.render([{"role": "user", "content": ""}], chat_template=unreached)
        except jinja2.TemplateSyntaxError as error:
            raise ModelLoadError(
                f"the chat template is not valid Jinja ({error}); pass another as chat_template="
            ) from error
        if "messages" not in self.variables:
            raise ModelLoadError(
                "the chat template never reads `messages`; chat_template= takes the text of a "
                "Jinja template, not a name or a path"
            )

    @functools.cached_property
    def image_tokens(self) -> list[int]:
        """The added tokens that it writes for an image. If none, `IMAGE_MARK` stays in the text."""

        def added_tokens(*parts: dict[str, str]) -> list[int]:
            text = {"type": "text", "text": "a"}
            messages = [{"role": "user", "content": [text, *parts, text]}]
            tokens = self._tokenizer.encode(self.text({"messages": messages, "tools": None}))
            return [token for token in tokens if self._tokenizer.added.get(token, "").strip()]

        try:
            tokens, others = added_tokens({"type": "image"}), added_tokens()
        except Exception:  # It reads only a string.
            return []
        return [token for token in tokens if tokens.count(token) > others.count(token)]

    def check_arguments(self, arguments: Mapping[str, object]) -> None:
        for name in arguments:
            if name in _OURS:
                raise InvalidRequestError(f"template_args cannot set {name!r}: the SDK does")
            if name not in self.variables:
                raise InvalidRequestError(
                    f"this model's chat template has no use for {name!r}; leave it out"
                )

    def message(self, turn: Turn, conventions: Conventions, content: object) -> dict[str, object]:
        message = write_message(turn, parse_arguments=not conventions.arguments_as_text)
        as_parts = conventions.content_as_parts
        message["content"] = [{"type": "text", "text": content}] if as_parts else content
        if isinstance(content, str) and IMAGE_MARK in content and self.image_tokens:
            message["content"] = [
                {"type": "image"} if text == IMAGE_MARK else {"type": "text", "text": text}
                for text in re.split(f"({IMAGE_MARK})", content)
                if text
            ]
        if turn.role == "developer" and "developer" not in self.source:
            message["role"] = "system"
        if turn.reasoning or (turn.role == "assistant" and conventions.always_has_reasoning):
            message |= dict.fromkeys(("reasoning", "reasoning_content", "thinking"), turn.reasoning)
        return message

    def text(self, values: Mapping[str, object], *, is_prompt: bool = True) -> str:
        """`values` are the template's variables. It is a program, and may raise anything."""
        arguments = {name: value for name, value in values.items() if name not in _OURS}
        # The renderer would keep these for itself, so they go in under other names.
        taken = sorted(arguments.keys() & self._tokenizer.reserved_names)
        arguments |= {f"given_{name}": arguments.pop(name) for name in taken}
        prelude = "".join(f'{{% set {name} = given_{name} %}}{{{{ "" }}}}' for name in taken)
        return self._tokenizer.render(
            values["messages"],
            tools=values["tools"],
            chat_template=prelude + self.source,
            add_generation_prompt=is_prompt,
            **arguments,
        )

    def probe(
        self,
        turns: Sequence[Turn],
        tools: Sequence[ToolSpec],
        arguments: Mapping[str, object],
        conventions: Conventions,
        *,
        is_prompt: bool,
    ) -> str | None:
        """For the SDK's own turns. `None` if the template refuses them."""
        messages = [self.message(t, conventions, t.content) for t in conventions.adapt(turns)]
        values = {**arguments, "messages": messages, "tools": [*map(write_tool, tools)] or None}
        try:
            return self.text(values, is_prompt=is_prompt)
        except Exception:
            return None


def _variables(source: str) -> frozenset[str]:
    """The names that a template reads."""
    # `{% generation %}` is transformers' own tag, which only marks the assistant's text.
    plain = re.sub(r"\{%[-+]?\s*(end)?generation\s*[-+]?%\}", "", source)
    tree = jinja2.Environment(extensions=["jinja2.ext.loopcontrols"]).parse(plain)
    return frozenset(name.name for name in tree.find_all(jinja2.nodes.Name) if name.ctx == "load")

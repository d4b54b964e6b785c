"""Rendering and the vocabulary, from `openai_harmony` or the fork that shares its name."""

import functools
import json
import typing
from collections.abc import Iterator

from sdk._formats.harmony.parameters import shown_parameters
from sdk._formats.harmony.parser import Control, HarmonyParser
from sdk._types.errors import EngineUnavailableError, InvalidRequestError
from sdk._types.request import Request, Turn, tool_names

try:
    import openai_harmony as harmony
except ImportError as error:
    raise EngineUnavailableError(
        "the harmony format of gpt-oss needs openai-harmony; install the SDK with its [harmony] "
        "extra, or run: pip install openai-harmony"
    ) from error


class Harmony:
    def __init__(self) -> None:
        try:
            self._encoding = harmony.load_harmony_encoding(
                harmony.HarmonyEncodingName.HARMONY_GPT_OSS
            )
        except harmony.HarmonyError as error:
            raise EngineUnavailableError(
                f"harmony's vocabulary could not be loaded ({error}). Without a network, put "
                "o200k_base.tiktoken in a folder and set TIKTOKEN_ENCODINGS_BASE to it, or replace "
                "openai-harmony with oss-harmony, which has the vocabulary built in"
            ) from error
        self.controls: dict[Control, int] = {
            name: self._encoding.encode(f"<|{name}|>", allowed_special="all")[0]
            for name in typing.get_args(Control)
        }
        self._known: dict[int, bytes] = {}

    def render(self, request: Request) -> list[int]:
        if request.template_args:
            raise InvalidRequestError("harmony is not a chat template, so takes no template_args")
        conversation = harmony.Conversation.from_messages(list(_messages(request)))
        # The library's own dropping keeps the reasoning of every turn but the first.
        config = harmony.RenderConversationConfig(auto_drop_analysis=False)
        return self._encoding.render_conversation_for_completion(
            conversation, harmony.Role.ASSISTANT, config
        )

    def encode(self, text: str) -> list[int]:
        """As text, whatever it spells."""
        return self._encoding.encode(text, disallowed_special=())

    def parser(self) -> HarmonyParser:
        return HarmonyParser({id_: name for name, id_ in self.controls.items()}, self._bytes_of)

    def _bytes_of(self, token: int) -> bytes:
        if token in self._known:
            return self._known[token]
        try:
            is_special = self._encoding.is_special_token(token)
            text = "" if is_special else self._encoding.decode([token], errors="surrogateescape")
        except (harmony.HarmonyError, KeyError, OverflowError):  # Not in the vocabulary.
            return b""
        return self._known.setdefault(token, text.encode(errors="surrogateescape"))


@functools.cache
def load() -> Harmony:
    return Harmony()


def _messages(request: Request) -> Iterator[harmony.Message]:
    turns = request.text_turns()
    say = harmony.Message.from_role_and_content
    effort = harmony.ReasoningEffort((request.reasoning_effort or "medium").capitalize())
    yield say(harmony.Role.SYSTEM, harmony.SystemContent.new().with_reasoning_effort(effort))

    # What other formats call the system message is harmony's developer message.
    first = next((i for i, turn in enumerate(turns) if not _instructs(turn)), len(turns))
    instructions = [str(turn.content) for turn in turns[:first] if turn.content]
    if request.output_schema is not None:
        schema = json.dumps(request.output_schema, ensure_ascii=False, separators=(",", ":"))
        instructions.append(f"# Response Formats\n\n## output\n\n{schema}")
    developer = harmony.DeveloperContent(instructions="\n\n".join(instructions) or None)
    if tools := request.offered_tools:
        developer = developer.with_function_tools(
            [
                harmony.ToolDescription.new(t.name, t.description, shown_parameters(t.parameters))
                for t in tools
            ]
        )
    if instructions or tools:
        yield say(harmony.Role.DEVELOPER, developer)

    # Reasoning is dropped once it has led to an answer, and kept while tools are being called.
    answers = [i for i, t in enumerate(turns) if t.role == "assistant" and not t.tool_calls]
    names = tool_names(turns)
    for index, turn in enumerate(turns[first:], first):
        content = str(turn.content)
        if _instructs(turn):
            yield say(harmony.Role.DEVELOPER, harmony.DeveloperContent(instructions=content))
        elif turn.role == "user":
            yield say(harmony.Role.USER, content)
        elif turn.role == "tool":
            author = harmony.Author.new(harmony.Role.TOOL, f"functions.{names[index]}")
            result = harmony.Message.from_author_and_content(author, content)
            yield result.with_channel("commentary").with_recipient("assistant")
        else:
            yield from _assistant(turn, keep_reasoning=index > max(answers, default=-1))


def _assistant(turn: Turn, *, keep_reasoning: bool) -> Iterator[harmony.Message]:
    def say(channel: str, text: str) -> harmony.Message:
        message = harmony.Message.from_role_and_content(harmony.Role.ASSISTANT, text)
        return message.with_channel(channel)

    if turn.reasoning and keep_reasoning:
        yield say("analysis", turn.reasoning)
    if turn.content or not turn.tool_calls:
        yield say("commentary" if turn.tool_calls else "final", str(turn.content))
    for call in turn.tool_calls:
        message = say("commentary", call.arguments).with_recipient(f"functions.{call.name}")
        yield message.with_content_type("<|constrain|>json")


def _instructs(turn: Turn) -> bool:
    return turn.role in ("system", "developer")

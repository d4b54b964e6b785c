"""What a fake knows of the model that it stands for, and the one that stands for any model."""

import json
import re
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import get_args

from sdk._engines.interface import EngineFacts
from sdk._formats.description import AnswerFormat
from sdk._formats.fallback import FALLBACK
from sdk._formats.writing import AnswerParts, Markup, markup_of
from sdk._models.sampling_defaults import SamplingDefaults
from sdk._prompting.chat_format import EncodedPrompt, PlainParser
from sdk._prompting.language_model import LanguageModel
from sdk._prompting.prompt_length import ContextWindow
from sdk._prompting.tokenizers.vocabulary import Detokenizer, Vocabulary
from sdk._testing.script import text_of
from sdk._types.errors import ContextLengthError
from sdk._types.info import Capability, ModelInfo
from sdk._types.operations import Embed, Rerank
from sdk._types.request import Request, tool_names

ENGINE = "fake"

_PIECE = re.compile(r" ?\w{1,6}| ?[^\w\s]|\s+")
_START, _TURN, _END = range(3)
_NO_LIMIT = 2**62
_DIMENSIONS = 384


@dataclass(frozen=True, kw_only=True)
class FakeProfile:
    info: ModelInfo
    is_twin: bool
    """If not, it takes every option that some model or server would."""
    tokenise: Callable[[str], list[int]]
    eos: int | None = None
    """Of the stop tokens, the one that usually ends an answer."""
    language: LanguageModel | None = None
    check_inputs: Callable[[Embed | Rerank], int] | None = None
    """Gives their tokens."""
    dimensions: int = _DIMENSIONS


def facts_for(context_length: int) -> EngineFacts:
    return EngineFacts(version="", device="", dtype="", context_length=context_length)


def any_model(context_length: int | None, adapters: list[str]) -> FakeProfile:
    words, length = _Words(), context_length or _NO_LIMIT
    context = ContextWindow(length, "shorten it or raise context_length")

    def check_inputs(operation: Embed | Rerank) -> int:
        is_pairs = isinstance(operation, Rerank)
        lead = operation.query + " " if isinstance(operation, Rerank) else ""
        texts = operation.documents if isinstance(operation, Rerank) else operation.texts
        counts = [len(_PIECE.findall(lead + text)) for text in texts]
        for index, count in enumerate(counts):
            if count > length and not operation.truncate:
                raise ContextLengthError(
                    f"{'documents' if is_pairs else 'texts'}[{index}] has {count:,} tokens but "
                    f"the model reads {length:,} tokens; give truncate=True, or {context.remedy}"
                )
        return sum(min(count, length) for count in counts)

    info = ModelInfo(
        name=ENGINE,
        engine=ENGINE,
        reason="it is from sdk.testing",
        context_length=context_length,
        has_chat_template=True,
        tool_format="native",
        capabilities=frozenset(get_args(Capability)),
    )
    language = LanguageModel(
        facts_for(length), _Encoder(words), SamplingDefaults({}), context, None
    )
    return FakeProfile(
        info=info,
        is_twin=False,
        tokenise=words.encode,
        language=replace(language, adapters=adapters),
        check_inputs=check_inputs,
    )


class _Words:
    """A token is a short word, part of a long one, or a sign. Ids are given as they come."""

    def __init__(self) -> None:
        self.added: Mapping[int, str] = {_START: "<start>", _TURN: "<turn>", _END: "<end>"}
        self.special = frozenset(self.added)
        self._texts = list(self.added.values())
        self._ids = {text: id_ for id_, text in self.added.items()}
        self._lock = threading.Lock()

    def encode(self, text: str) -> list[int]:
        pieces = _PIECE.findall(text)
        with self._lock:
            for piece in pieces:
                if piece not in self._ids:
                    self._ids[piece] = len(self._texts)
                    self._texts.append(piece)
        return [self._ids[piece] for piece in pieces]

    def spell(self, token: int) -> bytes:
        return self._texts[token].encode()

    def id_of(self, text: str) -> int | None:
        return self._ids.get(text)


class _Encoder:
    def __init__(self, words: _Words) -> None:
        self._words = words
        self.vocabulary = Vocabulary(words)

    def read_images(self, request: Request) -> tuple[Request, None]:
        return request, None

    def locate_images(self, request: Request, seen: object) -> None:
        return None

    def encode(
        self, request: Request, context: ContextWindow | None, seen: object
    ) -> EncodedPrompt:
        parser = PlainParser(Detokenizer(self.vocabulary, ()))
        if isinstance(request.prompt, str):
            tokens = [_START, *self._tokens(request.prompt, context)]
            return EncodedPrompt(tokens, frozenset([_END]), parser)
        tool_names(request.prompt)  # Refuses a result that answers no call.
        texts = [json.dumps(tool.shown) for tool in request.offered_tools]
        for turn in request.prompt:
            texts += [text_of(turn), *(call.name + call.arguments for call in turn.tool_calls)]
        tokens = [
            token
            for text in (*texts, request.prefill)
            for token in (_TURN, *self._tokens(text, context))
        ]
        return EncodedPrompt(tokens, frozenset([_END]), parser, markup=_markup)

    def _tokens(self, text: str, context: ContextWindow | None) -> list[int]:
        if context is not None:
            context.refuse_early(text, lambda part: len(_PIECE.findall(part)))
        return self._words.encode(text)


def _markup(said: AnswerParts) -> Markup:
    return markup_of(said, AnswerFormat(calls=FALLBACK), opened=False)

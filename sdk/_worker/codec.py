"""Turn a request into prompt tokens, and give the parser that reads its answer."""

from dataclasses import dataclass
from typing import Protocol

import transformers

from sdk._text import reasoning
from sdk._types.errors import InvalidRequestError, ModelLoadError
from sdk._types.events import Event, TextDelta
from sdk._types.request import LoadRequest, Request, Turn
from sdk._worker.checkpoint import Checkpoint
from sdk._worker.template import ChatTemplate
from sdk._worker.vocabulary import Detokenizer, Vocabulary


class Parser(Protocol):
    """Reads one answer."""

    def feed(self, token: int) -> list[Event]: ...

    def finish(self) -> list[Event]: ...


@dataclass(frozen=True)
class Encoded:
    tokens: list[int]
    stop_tokens: frozenset[int]
    parser: Parser


class Codec:
    def __init__(self, checkpoint: Checkpoint, request: LoadRequest) -> None:
        self.tokenizer = tokenizer = _load_tokenizer(checkpoint, request.trust_remote_code)
        self.vocabulary = Vocabulary(tokenizer.backend_tokenizer)
        source = request.chat_template or tokenizer.chat_template
        if isinstance(source, dict):
            source = source.get("default")
        self.template = ChatTemplate(tokenizer, source) if source else None
        # Chat models often name their end of turn in the tokenizer alone.
        eos = {tokenizer.eos_token_id, *checkpoint.eos_tokens}
        self._eos = frozenset(token for token in eos if isinstance(token, int))
        self._hidden = self.vocabulary.special | self._eos
        tags = {self.vocabulary.id_of(tag) for tag in (reasoning.OPEN, reasoning.CLOSE)}
        self._hidden_in_chat = self._hidden - tags

    def encode(self, request: Request) -> Encoded:
        if isinstance(request.prompt, str):
            parser = _PlainParser(Detokenizer(self.vocabulary, self._hidden))
            return Encoded(self._encode_text(request.prompt), self._eos, parser)
        tokens = self._encode_chat(request.prompt, request)
        opened = self.vocabulary.id_of(reasoning.OPEN)
        tail = b"".join(map(self.vocabulary.bytes_of, tokens[-8:])).rstrip()
        thinking = tail.endswith(reasoning.OPEN.encode()) and opened in (None, *tokens[-8:])
        detokenizer = Detokenizer(self.vocabulary, self._hidden_in_chat)
        return Encoded(tokens, self._eos, _ChatParser(detokenizer, thinking))

    def _encode_text(self, text: str) -> list[int]:
        # A text that spells its own start token must not get a second one.
        bos = self.tokenizer.bos_token
        has_start = isinstance(bos, str) and text.startswith(bos)
        tokens: list[int] = self.tokenizer.encode(
            text, add_special_tokens=not has_start, verbose=False
        )
        return tokens

    def _encode_chat(self, turns: list[Turn], request: Request) -> list[int]:
        if self.template is None:
            raise InvalidRequestError(
                "this model has no chat template, so it is probably a base model; "
                "use complete(), or pass chat_template= to load()"
            )
        for index, turn in enumerate(turns):
            if not isinstance(turn.content, str):
                raise InvalidRequestError(
                    f"messages[{index}] has a part that is not text; local engines take only text"
                )
        arguments = dict(request.template_args)
        if request.reasoning_effort is not None:
            arguments["reasoning_effort"] = request.reasoning_effort
        return self.template.render(turns, arguments)


class _PlainParser:
    def __init__(self, detokenizer: Detokenizer) -> None:
        self._detokenizer = detokenizer

    def feed(self, token: int) -> list[Event]:
        text = self._detokenizer.feed(token)
        return [TextDelta(text)] if text else []

    def finish(self) -> list[Event]:
        return []


class _ChatParser:
    def __init__(self, detokenizer: Detokenizer, thinking: bool) -> None:
        self._detokenizer = detokenizer
        self._splitter = reasoning.ThinkSplitter(opened=thinking)

    def feed(self, token: int) -> list[Event]:
        return self._splitter.feed(self._detokenizer.feed(token))

    def finish(self) -> list[Event]:
        return self._splitter.finish()


def _load_tokenizer(
    checkpoint: Checkpoint, trust_remote_code: bool
) -> transformers.PreTrainedTokenizerFast:
    tokenizer = transformers.AutoTokenizer.from_pretrained(
        checkpoint.folder, trust_remote_code=trust_remote_code
    )
    # With no files to read, transformers makes a tokenizer that knows only its special tokens.
    if not isinstance(tokenizer, transformers.PreTrainedTokenizerFast) or (
        len(tokenizer) <= len(tokenizer.added_tokens_decoder)
    ):
        raise ModelLoadError(
            f"{checkpoint.folder} has no tokenizer that the `tokenizers` library can run; "
            "save the model's tokenizer.json there"
        )
    return tokenizer

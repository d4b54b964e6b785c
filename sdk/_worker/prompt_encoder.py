"""A model's tokenizer, and its chat format."""

import functools

from sdk._types.errors import InvalidRequestError
from sdk._types.events import Event, TextDelta
from sdk._types.request import LoadRequest, Request
from sdk._worker.chat_format import ChatFormat, Encoded
from sdk._worker.grammar import Grammars
from sdk._worker.model_config import ModelConfig
from sdk._worker.prompt_length import Context
from sdk._worker.template import ChatTemplate
from sdk._worker.template_format import TemplateFormat
from sdk._worker.tokenizer import load_tokenizer, tokenise
from sdk._worker.vocabulary import Detokenizer, Vocabulary


class PromptEncoder:
    def __init__(self, config: ModelConfig, request: LoadRequest) -> None:
        self.tokenizer = tokenizer = load_tokenizer(config.folder, request.trust_remote_code)
        self.vocabulary = Vocabulary(tokenizer.backend_tokenizer)
        # Chat models often name their end of turn in the tokenizer alone.
        eos = {tokenizer.eos_token_id, *config.eos_tokens}
        self._eos = frozenset(token for token in eos if isinstance(token, int))
        self._hidden = self.vocabulary.special | self._eos
        self.chat_format = self._choose_format(config, request.chat_template)

    def encode(self, request: Request, context: Context | None = None) -> Encoded:
        if isinstance(request.prompt, str):
            parser = _PlainParser(Detokenizer(self.vocabulary, self._hidden))
            return Encoded(self._encode_text(request.prompt, context), self._eos, parser)
        if self.chat_format is None:
            raise InvalidRequestError(
                "this model has no chat template, so it is probably a base model; "
                "use complete(), or pass chat_template= to load()"
            )
        return self.chat_format.encode(request, context)

    def _choose_format(self, config: ModelConfig, template: str | None) -> ChatFormat | None:
        grammars = Grammars(self.tokenizer, config.vocab_size)
        if template is None and config.config.get("model_type") == "gpt_oss":
            from sdk._worker.harmony_format import HarmonyFormat  # It needs an extra.

            return HarmonyFormat(grammars, self._eos)
        source = template or self.tokenizer.chat_template
        if isinstance(source, dict):
            source = source.get("default")
        if not source:
            return None
        chat = ChatTemplate(self.tokenizer, source)
        return TemplateFormat(chat, self.vocabulary, grammars, self._eos)

    def _encode_text(self, text: str, context: Context | None) -> list[int]:
        encode = functools.partial(tokenise, self.tokenizer.backend_tokenizer)
        if context is not None:
            context.refuse_early(text, lambda part: len(encode(part)))
        # A text that spells its own start token must not get a second one.
        bos = self.tokenizer.bos_token
        has_start = isinstance(bos, str) and text.startswith(bos)
        return encode(text, add_special_tokens=not has_start)


class _PlainParser:
    def __init__(self, detokenizer: Detokenizer) -> None:
        self._detokenizer = detokenizer

    def feed(self, token: int) -> list[Event]:
        text = self._detokenizer.feed(token)
        return [TextDelta(text)] if text else []

    def finish(self) -> list[Event]:
        return []

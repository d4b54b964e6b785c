"""A model's tokenizer, and its chat format."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from sdk._engines.interface import Images
from sdk._formats import seams
from sdk._formats.appended_tokens import appended_count
from sdk._models.model_config import ModelConfig
from sdk._prompting.chat_format import ChatFormat, EncodedPrompt, PlainParser
from sdk._prompting.grammar import Grammars
from sdk._prompting.prompt_length import ContextWindow
from sdk._prompting.templates.format import TemplateFormat
from sdk._prompting.tokenizers.interface import Tokenizer
from sdk._prompting.tokenizers.vocabulary import Detokenizer, Vocabulary
from sdk._types.errors import InvalidRequestError
from sdk._types.request import LoadRequest, Request, Turn

if TYPE_CHECKING:
    from sdk._prompting.images import ImageReader, ProcessedImages

NO_VISION = "this model takes only text; load a vision-language model"


class PromptEncoder:
    def __init__(
        self,
        tokenizer: Tokenizer,
        config: ModelConfig,
        request: LoadRequest,
        images: "ImageReader | str" = NO_VISION,
    ) -> None:
        """`images` may be the reason that there can be none."""
        self._images = images
        self._shared: tuple[list[Turn], tuple[list[Turn], ProcessedImages]] | None = None
        """The latest conversation that has several samples, and its images as they were read."""
        self.tokenizer = tokenizer
        self.vocabulary = Vocabulary(tokenizer)
        # Chat models often name their end of turn in the tokenizer alone.
        self._eos = tokenizer.eos_tokens | config.eos_tokens
        self._hidden = self.vocabulary.special | self._eos
        marked, plain = (tokenizer.encode("a", add_special_tokens=add) for add in (True, False))
        self._appended = appended_count(marked, plain)
        grammars = Grammars(tokenizer, config.vocab_size)
        self.chat_format = self._format("default", config, request.chat_template, grammars)
        self.tool_chat_format = self._format("tool_use", config, request.chat_template, grammars)
        """The one for a request with tools, as transformers chooses it."""
        self.tool_chat_format = self.tool_chat_format or self.chat_format

    def read_images(self, request: Request) -> "tuple[Request, ProcessedImages | None]":
        """A request that has only text, and what `encode` needs beside it."""
        turns = request.prompt
        if isinstance(turns, str) or all(isinstance(turn.content, str) for turn in turns):
            return request, None
        if isinstance(self._images, str):
            index = next(n for n, turn in enumerate(turns) if not isinstance(turn.content, str))
            raise InvalidRequestError(
                f"messages[{index}] has a part that is not text, and {self._images}"
            )
        shared = self._shared
        read = shared[1] if shared and shared[0] == turns else self._images.read(turns)
        if request.shares_prompt:
            self._shared = turns, read
        return replace(request, prompt=read[0]), read[1]

    def locate_images(self, request: Request, images: "ProcessedImages | None") -> Images | None:
        if images is None:
            return None
        long, short = (self.encode(request, None, each).tokens for each in (images, None))
        after = seams.common_length(long[::-1], short[::-1])
        return Images(
            spans=list(images.spans(long, self.tokenizer)),
            are_separate=images.are_separate,
            token_types=images.token_types,
            pictures=images.pictures,
            end=len(long) - after,
            unexpanded=short[: len(short) - after],
        )

    def encode(
        self,
        request: Request,
        context: ContextWindow | None = None,
        images: "ProcessedImages | None" = None,
    ) -> EncodedPrompt:
        if isinstance(request.prompt, str):
            parser = PlainParser(Detokenizer(self.vocabulary, self._hidden))
            tokens = request.prompt_ids or self._encode_text(request.prompt, context)
            return EncodedPrompt(tokens, self._eos, parser, hidden=self._hidden)
        chat_format = self.tool_chat_format if request.offered_tools else self.chat_format
        if chat_format is None:
            raise InvalidRequestError(
                "this model has no chat template, so it is probably a base model; "
                "use complete(), or raw=True for classify and batch, "
                "or pass chat_template= to load()"
            )
        if images is not None and isinstance(chat_format, TemplateFormat):
            return chat_format.encode(request, context, images.expand)
        return chat_format.encode(request, context)

    def _format(
        self, name: str, config: ModelConfig, given: str | None, grammars: Grammars
    ) -> ChatFormat | None:
        if given is None and config.config.get("model_type") == "gpt_oss":
            from sdk._prompting.harmony_format import HarmonyFormat  # It needs an extra.

            return HarmonyFormat(grammars, self._eos) if name == "default" else None
        found = given or self.tokenizer.chat_template or config.processor_template
        source = (found if isinstance(found, dict) else {"default": found}).get(name)
        if not (source and isinstance(source, str)):
            return None
        return TemplateFormat(self.tokenizer, source, self.vocabulary, grammars, self._eos)

    def _encode_text(self, text: str, context: ContextWindow | None) -> list[int]:
        encode = self.tokenizer.encode
        if context is not None:
            context.refuse_early(text, lambda part: len(encode(part)))
        # A text that spells its own start token must not get a second one.
        bos = self.tokenizer.bos_token
        if bos is not None and text.startswith(bos):
            return encode(text)
        # The text goes on, so it gets no end token.
        tokens = encode(text, add_special_tokens=True)
        return tokens[: len(tokens) - self._appended]

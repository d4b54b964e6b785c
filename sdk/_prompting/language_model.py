"""A loaded language model, and the checks that generating and scoring share."""

import functools
from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from sdk._engines.interface import NOT_A_NUMBER, EngineFacts, Images, Token, TokenScores
from sdk._models.sampling_defaults import SamplingDefaults
from sdk._prompting.chat_format import EncodedPrompt
from sdk._prompting.prompt_length import ContextWindow
from sdk._prompting.tokenizers.vocabulary import Vocabulary
from sdk._types.checking import suggest
from sdk._types.errors import InvalidRequestError, SDKError
from sdk._types.reply import Logprob, TokenLogprobs
from sdk._types.request import Request

if TYPE_CHECKING:
    from sdk._prompting.images import ProcessedImages

_WIDER = {"float16": '"bfloat16" or "float32"', "bfloat16": '"float32"'}


class Encoder(Protocol):
    """A `PromptEncoder`, which describes these, or a plain fake's."""

    vocabulary: Vocabulary

    def read_images(self, request: Request, /) -> "tuple[Request, ProcessedImages | None]": ...

    def locate_images(
        self, request: Request, images: "ProcessedImages | None", /
    ) -> Images | None: ...

    def encode(
        self, request: Request, context: ContextWindow | None, images: "ProcessedImages | None", /
    ) -> EncodedPrompt: ...


@dataclass(frozen=True)
class LanguageModel:
    facts: EngineFacts
    encoder: Encoder
    defaults: SamplingDefaults
    context: ContextWindow
    vocab_size: int | None
    adapters: Collection[str] = ()

    def encode(self, request: Request) -> tuple[EncodedPrompt, Images | None]:
        request, images = self.encoder.read_images(request)
        encoded = self.encoder.encode(request, self.context, images)
        return encoded, self.encoder.locate_images(request, images)

    def count_tokens(self, request: Request) -> int:
        request, images = self.encoder.read_images(request)
        return len(self.encoder.encode(request, None, images).tokens)

    def check_adapter(self, name: str | None) -> None:
        if name is not None and name not in self.adapters:
            remedy = "give it to load() in adapters="
            raise InvalidRequestError(
                f"there is no adapter {name!r}; "
                f"{suggest(name, list(self.adapters)) if self.adapters else remedy}"
            )

    def check_prompt(self, tokens: list[int]) -> None:
        if not tokens:
            raise InvalidRequestError("the prompt is empty once it is tokenised; give some text")
        # On CUDA, an index past the embeddings would kill the process.
        if self.vocab_size is not None and (token := max(tokens)) >= self.vocab_size:
            raise InvalidRequestError(
                f"the prompt has the token {self.encoder.vocabulary.text_of(token)!r} "
                f"(id {token}), but the model knows only {self.vocab_size:,} tokens; leave it out"
            )

    def check_token(self, token: Token) -> None:
        if token.failure is not None:
            raise SDKError(f"{token.failure}; the logger sdk.engine has the cause", code=token.code)
        if token.id == NOT_A_NUMBER:
            raise not_finite("logits", self.facts)

    def logprobs_of(
        self, token: int, scores: TokenScores, *, spells_bytes: bool = False
    ) -> TokenLogprobs:
        text_of = functools.partial(self.encoder.vocabulary.text_of, spells_bytes=spells_bytes)
        top = [Logprob(text_of(id_), id_, value) for id_, value in scores.top]
        return TokenLogprobs(text_of(token), token, scores.chosen, top)


def not_finite(what: str, facts: EngineFacts) -> SDKError:
    wider = _WIDER.get(facts.dtype)
    load = "load a file of it in " if facts.is_dtype_fixed else "load it with dtype="
    remedy = f"{load}{wider}, or else" if wider else "no dtype is wider, so"
    if facts.quantization and facts.is_dtype_fixed:
        return SDKError(
            f"the model's {what} are NaN or infinite in {facts.quantization}; "
            "check that its weights are whole, or load a file of it in another quantisation"
        )
    return SDKError(
        f"the model's {what} are NaN or infinite in {facts.dtype}; "
        f"{remedy} check that its weights are whole"
    )

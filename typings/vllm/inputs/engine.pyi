# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Mapping, Sequence
from typing import Literal
from typing_extensions import NotRequired
from typing import TypeAlias
from typing_extensions import TypedDict
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.multimodal.inputs import MultiModalKwargsOptionalItems, PlaceholderRange
class _InputOptions(TypedDict):
    arrival_time: NotRequired[float]
    media_io_kwargs: NotRequired[dict[str, dict[str, object]] | None]
    cache_salt: NotRequired[str]
class TokensInput(_InputOptions):
    type: Literal['token']
    prompt_token_ids: list[int]
    prompt: NotRequired[str]
    prompt_echo_mask: NotRequired[list[bool]]
    prompt_token_offsets: NotRequired[list[tuple[int, int]] | None]
def tokens_input(
    prompt_token_ids: list[int],
    *,
    prompt: str | None = None,
    cache_salt: str | None = None,
) -> TokensInput: ...
class EmbedsInput(_InputOptions):
    type: Literal['embeds']
    prompt_embeds: torch.Tensor
    prompt: NotRequired[str]
    prompt_token_ids: NotRequired[list[int]]
    is_token_ids: NotRequired[list[bool]]
def embeds_input(
    prompt_embeds: torch.Tensor,
    *,
    prompt: str | None = None,
    cache_salt: str | None = None,
    prompt_token_ids: list[int] | None = None,
    is_token_ids: list[bool] | None = None,
) -> EmbedsInput: ...
MultiModalHashes: TypeAlias = Mapping[str, list[str]]
MultiModalPlaceholders: TypeAlias = Mapping[str, Sequence[PlaceholderRange]]
class MultiModalInput(_InputOptions):
    type: Literal['multimodal']
    prompt_token_ids: list[int]
    prompt: NotRequired[str]
    mm_kwargs: MultiModalKwargsOptionalItems
    mm_hashes: MultiModalHashes
    mm_placeholders: MultiModalPlaceholders
    skip_mm_cache: NotRequired[bool]
    mm_metadata_only: NotRequired[dict[str, set[int]]]
def mm_input(
    prompt_token_ids: list[int],
    mm_kwargs: MultiModalKwargsOptionalItems,
    mm_hashes: MultiModalHashes,
    mm_placeholders: MultiModalPlaceholders,
    *,
    prompt: str | None = None,
    cache_salt: str | None = None,
) -> MultiModalInput: ...
class MultiModalEncDecInput(MultiModalInput):
    encoder_prompt_token_ids: list[int]
    encoder_prompt: NotRequired[str]
def mm_enc_dec_input(
    encoder_inputs: MultiModalInput,
    decoder_prompt_token_ids: list[int],
    *,
    decoder_prompt: str | None = None,
) -> MultiModalEncDecInput: ...
DecoderOnlyEngineInput: TypeAlias = TokensInput | EmbedsInput | MultiModalInput
EncoderInput: TypeAlias = TokensInput | MultiModalEncDecInput
DecoderEngineInput: TypeAlias = TokensInput | MultiModalInput
class EncoderDecoderInput(TypedDict):
    type: Literal['enc_dec']
    encoder_prompt: EncoderInput
    decoder_prompt: DecoderEngineInput
    arrival_time: NotRequired[float]
    media_io_kwargs: NotRequired[dict[str, dict[str, object]] | None]
SingletonInput: TypeAlias = DecoderOnlyEngineInput | MultiModalEncDecInput
EngineInput: TypeAlias = DecoderOnlyEngineInput | EncoderDecoderInput
def _validate_enc_input(enc_input: SingletonInput) -> EncoderInput: ...
def _validate_dec_input(dec_input: SingletonInput) -> DecoderEngineInput: ...
def _prepare_decoder_input_ids_for_generation(
    decoder_input_ids: list[int],
    decoder_start_token_id: int,
) -> list[int]: ...
def build_enc_dec_input(
    encoder_input: SingletonInput,
    decoder_input: SingletonInput | None,
    decoder_start_token_id: int,
    skip_decoder_start_token: bool | Callable[[list[int]], bool] = False,
) -> EncoderDecoderInput: ...
def split_enc_dec_input(inputs: EngineInput) -> tuple[SingletonInput | None, SingletonInput]: ...

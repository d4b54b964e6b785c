# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from logging import Logger
from numpy.random._generator import Generator
import argparse
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any
import numpy as np
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.benchmarks.datasets.utils import RangeRatio
from vllm.inputs import MultiModalDataDict
from vllm.lora.request import LoRARequest
from vllm.tokenizers import TokenizerLike
from vllm.utils.argparse_utils import FlexibleArgumentParser
from vllm.utils.import_utils import PlaceholderModule
datasets: PlaceholderModule
logger: Logger
DEFAULT_NUM_PROMPTS: int
@dataclass(slots=True)
class SampleRequest:
    prompt: str | list[str] | list[int] | list[list[int]] | list[dict[Any, Any]]
    prompt_len: int
    expected_output_len: int = 0
    multi_modal_data: MultiModalDataDict | dict[Any, Any] | list[dict[Any, Any]] | None = None
    lora_request: LoRARequest | None = None
    request_id: str | None = None
    timestamp: float | None = None
    chat_messages: list[dict[str, Any]] | None = None
    request_overrides: dict[Any, Any] | None = None
class BenchmarkDataset(ABC):
    DEFAULT_SEED: int = ...
    IS_MULTIMODAL: bool = ...
    def __init__(
        self,
        dataset_path: str | None = None,
        random_seed: int = ...,
        disable_shuffle: bool = False,
        **kwargs: Any,
    ) -> None: ...
    def apply_multimodal_chat_transformation(
        self,
        prompt: str,
        mm_content: MultiModalDataDict | dict[Any, Any] | list[dict[Any, Any]] | None = None,
    ) -> list[dict[Any, Any]]: ...
    def load_data(self) -> None: ...
    @staticmethod
    def get_random_lora_request(
        max_loras: int | None = None,
        lora_path: str | None = None,
    ) -> LoRARequest | None: ...
    @staticmethod
    def get_round_robin_lora_request(
        index: int,
        max_loras: int | None = None,
        lora_path: str | None = None,
    ) -> LoRARequest | None: ...
    @staticmethod
    def get_lora_request(
        index: int,
        max_loras: int | None = None,
        lora_path: str | None = None,
        lora_assignment: str = 'random',
    ) -> LoRARequest | None: ...
    @abstractmethod
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
    def maybe_oversample_requests(
        self,
        requests: list[SampleRequest],
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
    ) -> None: ...
    dataset_path: str | None
    random_seed: int
    disable_shuffle: bool
    data: Any | None
def is_valid_sequence(
    prompt_len: int,
    output_len: int,
    min_len: int = 4,
    max_prompt_len: int = 1024,
    max_total_len: int = 2048,
    skip_min_output_len_check: bool = False,
) -> bool: ...
@cache
def lora_path_on_disk(lora_path: str) -> str: ...
lora_tokenizer_cache: dict[int, TokenizerLike]
def process_image(image: Any, *, ensure_client_side_data: bool = False) -> Mapping[str, Any]: ...
def process_video(video: Any) -> Mapping[str, Any]: ...
def process_audio(audio: Any) -> tuple[Any, ...]: ...
def gen_prompt_decode_to_target_len(
    tokenizer: TokenizerLike,
    token_sequence: list[int],
    target_token_len: int,
    max_retry: int = 10,
    add_special_tokens: bool = False,
    rng: np.random.Generator | None = None,
) -> tuple[str, list[int], int]: ...
class RandomDataset(BenchmarkDataset):
    DEFAULT_PREFIX_LEN: int = ...
    DEFAULT_RANGE_RATIO: float = ...
    DEFAULT_INPUT_LEN: int = ...
    DEFAULT_OUTPUT_LEN: int = ...
    def __init__(self, **kwargs: Any) -> None: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        prefix_len: int = ...,
        range_ratio: RangeRatio = ...,
        input_len: int = ...,
        output_len: int = ...,
        batchsize: int = 1,
        max_loras: int | None = None,
        lora_path: str | None = None,
        lora_assignment: str = 'random',
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
    def get_prefix(
        self,
        tokenizer: TokenizerLike,
        allowed_tokens: np.ndarray,
        prefix_len: int,
    ) -> list[int]: ...
    def generate_token_sequence(
        self,
        *,
        tokenizer: TokenizerLike,
        prefix_token_ids: list[int],
        prefix_len: int,
        vocab_size: int,
        input_len: int,
        offset: int,
        index: int,
        allowed_tokens: np.ndarray,
    ) -> tuple[str, int, int]: ...
    _rng: Generator
class RandomDatasetForReranking(RandomDataset):
    def __init__(self, **kwargs: Any) -> None: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        prefix_len: int = ...,
        range_ratio: RangeRatio = ...,
        input_len: int = ...,
        output_len: int = ...,
        batchsize: int = 1,
        max_loras: int | None = None,
        lora_path: str | None = None,
        lora_assignment: str = 'random',
        is_reranker: bool = True,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class RandomMultiModalDataset(RandomDataset):
    IS_MULTIMODAL: bool = ...
    DEFAULT_LIMIT_MM_PER_PROMPT: dict[str, int] = ...
    DEFAULT_BASE_ITEMS_PER_REQUEST: int = ...
    DEFAULT_NUM_MM_ITEMS_RANGE_RATIO: float = ...
    DEFAULT_MM_ITEM_BUCKET_CONFIG: dict[tuple[int, int, int], float] = ...
    DEFAULT_ENABLE_MULTIMODAL_CHAT: bool = ...
    DEFAULT_VIDEO_ENCODE_FPS: float = ...
    def __init__(self, **kwargs: Any) -> None: ...
    def generate_synthetic_image(self, width: int, height: int) -> Image.Image: ...
    def generate_synthetic_video(
        self,
        width: int,
        height: int,
        num_frames: int,
        encode_fps: float = ...,
    ) -> dict[Any, Any]: ...
    def map_config_to_modality(self, config: tuple[int, int, int]) -> str: ...
    def normalize_bucket_config(
        self,
        bucket_config: dict[tuple[int, int, int], float],
    ) -> dict[tuple[int, int, int], float]: ...
    def generate_mm_item(
        self,
        mm_item_config: tuple[int, int, int],
        video_encode_fps: float = ...,
    ) -> Mapping[str, Any]: ...
    def get_mm_item_sampling_params(
        self,
        base_items_per_request: int,
        num_mm_items_range_ratio: float,
        limit_mm_per_prompt: dict[str, int],
        bucket_config: dict[tuple[int, int, int], float],
    ) -> tuple[int, int, dict[str, int], dict[tuple[int, int, int], float]]: ...
    def get_mm_item_iterator(
        self,
        min_num_mm_items: int,
        max_num_mm_items: int,
        bucket_config: dict[tuple[int, int, int], float],
        limit_mm_per_prompt: dict[str, int],
    ) -> Iterator[tuple[int, int, int]]: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        prefix_len: int = ...,
        range_ratio: RangeRatio = ...,
        input_len: int = ...,
        output_len: int = ...,
        batchsize: int = 1,
        max_loras: int | None = None,
        lora_path: str | None = None,
        lora_assignment: str = 'random',
        limit_mm_per_prompt: dict[str, int] = ...,
        base_items_per_request: int = ...,
        num_mm_items_range_ratio: float = ...,
        bucket_config: dict[tuple[int, int, int], float] = ...,
        enable_multimodal_chat: bool = ...,
        video_encode_fps: float = ...,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class ShareGPTDataset(BenchmarkDataset):
    def __init__(self, **kwargs: Any) -> None: ...
    def load_data(self) -> None: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        lora_path: str | None = None,
        max_loras: int | None = None,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        lora_assignment: str = 'random',
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class TimedTrace(BenchmarkDataset):
    def __init__(self, **kwargs: Any) -> None: ...
    def load_data(self) -> None: ...
    def _sample_token(
        self,
        num_tokens: int,
        tokenizer: TokenizerLike,
        seed: int | None = None,
    ) -> list[int]: ...
    def _expand_prompt(
        self,
        chunked_hashes: list[int],
        target_input_size: int,
        tokenizer: TokenizerLike,
    ) -> list[int]: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
    chunk_size: int
    sec_multiplier: float
    label_ts: str
    label_input_length: str
    label_output_length: str
    label_hash_ids: str
    _expanded_generated_prompts: dict[str, Any]
    vocab: dict[str, int]
    vocab_values_sorted: list[int]
def add_dataset_parser(parser: FlexibleArgumentParser) -> None: ...
def add_random_dataset_base_args(
    parser_or_group: FlexibleArgumentParser | argparse._ArgumentGroup,
) -> None: ...
def add_random_multimodal_dataset_args(
    parser_or_group: FlexibleArgumentParser | argparse._ArgumentGroup,
) -> None: ...
def _parse_range_ratio(value: str) -> RangeRatio: ...
CHAT_TEMPLATE_BACKENDS: tuple[str, str, str, str, str]
def get_samples(
    args: Any,
    tokenizer: TokenizerLike | None,
    *,
    multimodal_backends: tuple[str, ...] = ('openai-chat', 'openai-audio'),
) -> list[SampleRequest]: ...
class CustomDataset(BenchmarkDataset):
    def __init__(self, **kwargs: Any) -> None: ...
    def load_data(self) -> None: ...
    def sample(
        self,
        tokenizer: TokenizerLike | None,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        lora_path: str | None = None,
        max_loras: int | None = None,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        skip_chat_template: bool = False,
        chat_template_kwargs: dict[Any, Any] | None = None,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
    data: list[dict[Any, Any]]
    num_available_samples: int
class CustomImageDataset(CustomDataset):
    IS_MULTIMODAL: bool = ...
    def load_data(self) -> None: ...
    @staticmethod
    def _validate_content_parts(content: Any) -> list[dict[str, Any]]: ...
    @classmethod
    def _process_content_part(
        cls,
        part: dict[str, Any],
        *,
        ensure_client_side_data: bool = False,
    ) -> dict[str, Any]: ...
    @classmethod
    def _process_interleaved_content(
        cls,
        content: Any,
        *,
        ensure_client_side_data: bool = False,
    ) -> list[dict[str, Any]]: ...
    @staticmethod
    def _get_text_from_content(content: list[dict[str, Any]]) -> str: ...
    @staticmethod
    def _process_image_files(
        images: Any,
        *,
        ensure_client_side_data: bool = False,
    ) -> dict[str, Any] | list[dict[str, Any]]: ...
    def sample(
        self,
        tokenizer: TokenizerLike | None,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        lora_path: str | None = None,
        max_loras: int | None = None,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        skip_chat_template: bool = False,
        chat_template_kwargs: dict[Any, Any] | None = None,
        ensure_client_side_data: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
    data: list[dict[Any, Any]]
class CustomAudioDataset(CustomDataset):
    IS_MULTIMODAL: bool = ...
    def sample(
        self,
        tokenizer: TokenizerLike | None,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        lora_path: str | None = None,
        max_loras: int | None = None,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        skip_chat_template: bool = False,
        chat_template_kwargs: dict[Any, Any] | None = None,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class SpecBench(CustomDataset):
    def __init__(self, **kwargs: Any) -> None: ...
    def load_data(self) -> None: ...
    def sample(
        self,
        tokenizer: TokenizerLike | None,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        lora_path: str | None = None,
        max_loras: int | None = None,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        skip_chat_template: bool = False,
        chat_template_kwargs: dict[Any, Any] | None = None,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
    category: Any
class BurstGPTDataset(BenchmarkDataset):
    def __init__(self, **kwargs: Any) -> None: ...
    def load_data(self) -> None: ...
    def _sample_loaded_data(self, num_requests: int) -> list[Any]: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        lora_assignment: str = 'random',
        max_loras: int | None = None,
        lora_path: str | None = None,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class HuggingFaceDataset(BenchmarkDataset, metaclass=ABCMeta):
    SUPPORTED_DATASET_PATHS: set[str] | dict[str, Callable[..., Any]] = ...
    def __init__(
        self,
        dataset_path: str,
        dataset_split: str,
        no_stream: bool = False,
        dataset_subset: str | None = None,
        hf_name: str | None = None,
        trust_remote_code: bool = False,
        **kwargs: Any,
    ) -> None: ...
    def load_data(self) -> None: ...
    dataset_split: str
    dataset_subset: str | None
    load_stream: bool
    hf_name: str
    trust_remote_code: bool
class ConversationDataset(HuggingFaceDataset):
    SUPPORTED_DATASET_PATHS: set[str] = ...
    IS_MULTIMODAL: bool = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class MultiModalConversationDataset(HuggingFaceDataset):
    SUPPORTED_DATASET_PATHS: set[str] = ...
    IS_MULTIMODAL: bool = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class VisionArenaDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    SUPPORTED_DATASET_PATHS: dict[str, Callable[..., Any]] = ...
    IS_MULTIMODAL: bool = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class MMVUDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    SUPPORTED_DATASET_PATHS: dict[str, Callable[..., Any]] = ...
    def __init__(self, **kwargs: Any) -> None: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
    _remote_path_root: str
    _local_path_root: Any
class InstructCoderDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    SUPPORTED_DATASET_PATHS: set[str] = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        skip_chat_template: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
    def sample_prompts(self, n: int) -> Iterator[str]: ...
class MTBenchDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    SUPPORTED_DATASET_PATHS: set[str] = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        skip_chat_template: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class HumanEvalDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    SUPPORTED_DATASET_PATHS: set[str] = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        skip_chat_template: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class GSM8KDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    SUPPORTED_DATASET_PATHS: set[str] = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        skip_chat_template: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class BlazeditDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    SUPPORTED_DATASET_PATHS: set[str] = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        skip_chat_template: bool = False,
        min_distance: float = 0.0,
        max_distance: float = 1.0,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class AIMODataset(HuggingFaceDataset):
    SUPPORTED_DATASET_PATHS: set[str] = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
zeta_prompt: str
def _format_zeta_prompt(
    sample: dict[Any, Any],
    original_start_marker: str = '<|editable_region_start|>',
) -> dict[Any, Any]: ...
class NextEditPredictionDataset(HuggingFaceDataset):
    SUPPORTED_DATASET_PATHS: set[str] = ...
    MAPPING_PROMPT_FUNCS: dict[str, Callable[..., dict[Any, Any]]] = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        **kwargs: Any,
    ) -> list[Any]: ...
class ASRDataset(HuggingFaceDataset):
    EARNINGS22_CLEANED_DATASET: str = ...
    EARNINGS22_TINY_FILTERED_DATASET: str = ...
    LIBRISPEECH_DATASET: str = ...
    SUPPORTED_DATASET_PATHS: set[str] = ...
    DEFAULT_OUTPUT_LEN: int = ...
    IS_MULTIMODAL: bool = ...
    def load_data(self) -> None: ...
    def _disable_audio_decode(self) -> None: ...
    def _materialize_local_audio_column(self) -> None: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class MLPerfDataset(HuggingFaceDataset):
    SUPPORTED_DATASET_PATHS: set[str] = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class PrefixRepetitionRandomDataset(BenchmarkDataset):
    DEFAULT_PREFIX_LEN: int = ...
    DEFAULT_SUFFIX_LEN: int = ...
    DEFAULT_NUM_PREFIXES: int = ...
    DEFAULT_OUTPUT_LEN: int = ...
    def __init__(self, **kwargs: Any) -> None: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        prefix_len: int = ...,
        suffix_len: int = ...,
        num_prefixes: int = ...,
        output_len: int = ...,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class MMStarDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    SUPPORTED_DATASET_PATHS: set[str] = ...
    IS_MULTIMODAL: bool = ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        enable_multimodal_chat: bool = False,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class BFCLDataset(HuggingFaceDataset):
    DEFAULT_OUTPUT_LEN: int = ...
    DEFAULT_CATEGORIES: tuple[str, str, str] = ...
    SUPPORTED_DATASET_PATHS: set[str] = ...
    IS_MULTIMODAL: bool = ...
    _TYPE_REMAP: dict[str, str] = ...
    def load_data(self) -> None: ...
    def _resolve_categories(self, categories: list[str] | None) -> list[str]: ...
    def _load_category(self, category: str) -> list[dict[Any, Any]]: ...
    @classmethod
    def _translate_schema(cls, node: Any) -> Any: ...
    @classmethod
    def _to_openai_tools(cls, functions: list[dict[Any, Any]]) -> list[dict[Any, Any]]: ...
    def sample(
        self,
        tokenizer: TokenizerLike,
        num_requests: int,
        request_id_prefix: str = '',
        no_oversample: bool = False,
        output_len: int | None = None,
        categories: list[str] | None = None,
        **kwargs: Any,
    ) -> list[SampleRequest]: ...
class SpeedBench(CustomDataset):
    DOWNLOAD_COMMAND: str = ...
    def __init__(self, **kwargs: Any) -> None: ...
    def load_data(self) -> None: ...
    dataset_subset: Any
    category: Any

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Awaitable
from vllm.config.cache import CacheConfig
from vllm.config.diffusion import DiffusionConfig
from vllm.config.lora import LoRAConfig
from vllm.config.model import ModelConfig
from vllm.config.observability import ObservabilityConfig
from vllm.config.scheduler import SchedulerConfig
from vllm.config.speculative import SpeculativeConfig
from vllm.config.structured_outputs import StructuredOutputsConfig
from vllm.logger import _VllmLogger
from collections.abc import Callable, Mapping
from typing import Any, Literal
from vllm.config import VllmConfig
from vllm.inputs import EngineInput, PromptType, SingletonInput
from vllm.lora.request import LoRARequest
from vllm.multimodal import MultiModalRegistry
from vllm.pooling_params import PoolingParams
from vllm.renderers import BaseRenderer
from vllm.sampling_params import BeamSearchParams, SamplingParams
from vllm.tasks import SupportedTask
from vllm.tokenizers import TokenizerLike
from vllm.v1.engine import EngineCoreRequest
from vllm.v1.kv_hints import KvHintsEnvelope
logger: _VllmLogger
def _has_multimodal_data(prompt: object) -> bool: ...
class InputProcessor:
    def __init__(
        self,
        vllm_config: VllmConfig,
        renderer: BaseRenderer | None = None,
        *,
        mm_registry: MultiModalRegistry = ...,
    ) -> None: ...
    async def process_inputs_async(
        self,
        request_id: str,
        prompt: PromptType | EngineInput,
        *args: Any,
        **kwargs: Any,
    ) -> EngineCoreRequest: ...
    @property
    def tokenizer(self) -> TokenizerLike | None: ...
    def get_tokenizer(self) -> TokenizerLike: ...
    def _build_logits_processors_params_validator(self) -> Callable[[SamplingParams], None]: ...
    def resolve_watermarking(self, params: SamplingParams | BeamSearchParams) -> bool: ...
    def apply_watermarking(self, params: SamplingParams, watermarking: bool) -> None: ...
    def _validate_params(
        self,
        params: SamplingParams | PoolingParams,
        supported_tasks: tuple[SupportedTask, ...],
    ) -> bool | None: ...
    def _normalize_trace_replay_params(
        self,
        sampling_params: SamplingParams,
        prompt_len: int,
    ) -> None: ...
    def _validate_lora(self, lora_request: LoRARequest | None) -> None: ...
    def _get_mm_identifier(self, mm_hash: str, lora_request: LoRARequest | None) -> str: ...
    def inject_into_mm_cache(
        self,
        mm_hashes: dict[str, list[str]],
        mm_kwargs: dict[str, list[Any]],
    ) -> None: ...
    @staticmethod
    def assign_request_id(request: EngineCoreRequest) -> None: ...
    def process_inputs(
        self,
        request_id: str,
        prompt: PromptType | EngineInput,
        params: SamplingParams | PoolingParams,
        supported_tasks: tuple[SupportedTask, ...],
        arrival_time: float | None = None,
        lora_request: LoRARequest | None = None,
        tokenization_kwargs: dict[str, Any] | None = None,
        trace_headers: Mapping[str, str] | None = None,
        priority: int = 0,
        data_parallel_rank: int | None = None,
        resumable: bool = False,
        session_id: str | None = None,
        kv_hints: KvHintsEnvelope | None = None,
    ) -> EngineCoreRequest: ...
    def _validate_prompt_len(
        self,
        prompt_len: int,
        prompt_type: Literal['encoder', 'decoder'],
    ) -> None: ...
    def _validate_model_input(
        self,
        prompt_input: SingletonInput,
        prompt_type: Literal['encoder', 'decoder'],
    ) -> None: ...
    def _validate_model_inputs(
        self,
        encoder_input: SingletonInput | None,
        decoder_input: SingletonInput,
    ) -> None: ...
    vllm_config: VllmConfig
    model_config: ModelConfig
    cache_config: CacheConfig
    lora_config: LoRAConfig | None
    scheduler_config: SchedulerConfig
    speculative_config: SpeculativeConfig | None
    structured_outputs_config: StructuredOutputsConfig
    observability_config: ObservabilityConfig
    diffusion_config: DiffusionConfig | None
    validate_logits_processors_params: Callable[[SamplingParams], None]
    generation_config_fields: dict[str, Any]
    renderer: BaseRenderer[TokenizerLike] | Any
    supports_mm_inputs: bool
    mm_encoder_cache_size: int
    skip_prompt_length_check: bool
    _process_text_inputs_async: Callable[..., Awaitable[EngineCoreRequest]]
    _process_mm_inputs_async: Callable[..., Awaitable[EngineCoreRequest]]

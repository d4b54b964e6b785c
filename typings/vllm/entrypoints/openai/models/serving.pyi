# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from vllm.renderers.base import BaseRenderer
from vllm.tokenizers.protocol import TokenizerLike
from vllm.v1.engine.input_processor import InputProcessor
from asyncio import Lock
from vllm.config import ModelConfig
from vllm.engine.protocol import EngineClient
from vllm.entrypoints.openai.models.protocol import BaseModelPath, LoRAModulePath
from vllm.entrypoints.serve.engine.protocol import ErrorResponse, ModelList
from vllm.entrypoints.serve.lora.protocol import LoadLoRAAdapterRequest, UnloadLoRAAdapterRequest
from vllm.lora.request import LoRARequest
from vllm.lora.resolver import LoRAResolver
from vllm.utils.counter import AtomicCounter
logger: _VllmLogger
class OpenAIModelRegistry:
    def __init__(
        self,
        model_config: ModelConfig,
        base_model_paths: list[BaseModelPath],
    ) -> None: ...
    def model_name(self, lora_request: LoRARequest | None = None) -> str: ...
    def is_base_model(self, model_name: str) -> bool: ...
    async def check_model(self, model_name: str | None) -> ErrorResponse | None: ...
    async def show_available_models(self) -> ModelList: ...
    async def resolve_lora(self, lora_name: str) -> Any: ...
    model_config: ModelConfig
    base_model_paths: list[BaseModelPath]
    lora_requests: dict[str, LoRARequest]
class OpenAIServingModels:
    def __init__(
        self,
        engine_client: EngineClient,
        base_model_paths: list[BaseModelPath],
        *,
        lora_modules: list[LoRAModulePath] | None = None,
    ) -> None: ...
    async def init_static_loras(self) -> None: ...
    def is_base_model(self, model_name: str) -> bool: ...
    def model_name(self, lora_request: LoRARequest | None = None) -> str: ...
    async def show_available_models(self) -> ModelList: ...
    async def load_lora_adapter(
        self,
        request: LoadLoRAAdapterRequest,
        base_model_name: str | None = None,
    ) -> ErrorResponse | str: ...
    async def unload_lora_adapter(
        self,
        request: UnloadLoRAAdapterRequest,
    ) -> ErrorResponse | str: ...
    async def _check_load_lora_adapter_request(
        self,
        request: LoadLoRAAdapterRequest,
    ) -> ErrorResponse | None: ...
    async def _check_unload_lora_adapter_request(
        self,
        request: UnloadLoRAAdapterRequest,
    ) -> ErrorResponse | None: ...
    async def resolve_lora(self, lora_name: str) -> LoRARequest | ErrorResponse: ...
    registry: OpenAIModelRegistry
    engine_client: EngineClient
    base_model_paths: list[BaseModelPath]
    static_lora_modules: list[LoRAModulePath] | None
    lora_requests: dict[str, LoRARequest]
    lora_id_counter: AtomicCounter
    lora_resolvers: list[LoRAResolver]
    lora_resolver_lock: dict[str, Lock]
    model_config: ModelConfig
    renderer: BaseRenderer[TokenizerLike]
    input_processor: InputProcessor

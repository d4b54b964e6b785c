# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig, VllmConfig
from vllm.config.load import LoadConfig
from vllm.model_executor.model_loader.base_loader import BaseModelLoader
from vllm.tracing import instrument
_MODELEXPRESS_LOADER_MODULE: str
_MISSING_MODELEXPRESS_MODULES: frozenset[str]
def _missing_modelexpress_error() -> ImportError: ...
class ModelExpressModelLoader(BaseModelLoader):
    def __init__(self, load_config: LoadConfig) -> None: ...
    @staticmethod
    def _load_modelexpress_loader(load_config: LoadConfig) -> BaseModelLoader: ...
    def download_model(self, model_config: ModelConfig) -> None: ...
    def load_weights(self, model: nn.Module, model_config: ModelConfig) -> None: ...
    def on_sleep(self, level: int) -> None: ...
    def on_wake_up(self, tags: list[str] | None) -> None: ...
    def reload_model(
        self,
        vllm_config: VllmConfig,
        model_config: ModelConfig,
        model: nn.Module,
        *,
        is_checkpoint_format: bool = True,
    ) -> None: ...
    @instrument(span_name='Load model')
    def load_model(
        self,
        vllm_config: VllmConfig,
        model_config: ModelConfig,
        prefix: str = '',
    ) -> nn.Module: ...
    _loader: BaseModelLoader

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable, Generator
from urllib.parse import urlsplit
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.config.load import LoadConfig
from vllm.model_executor.model_loader.base_loader import BaseModelLoader
logger: _VllmLogger
def _get_remote_checkpoint_keys(files: list[str]) -> list[list[str]]: ...
def _filter_remote_weights(
    files: list[str],
    source: str,
    is_unused_weight: Callable[[str], bool],
) -> list[str]: ...
class RunaiModelStreamerLoader(BaseModelLoader):
    def __init__(self, load_config: LoadConfig) -> None: ...
    def _prepare_weights(self, model_name_or_path: str, revision: str | None) -> list[str]: ...
    def _get_weights_iterator(
        self,
        model_or_path: str,
        revision: str | None,
        is_unused_weight: Callable[[str], bool] | None = None,
    ) -> Generator[tuple[str, torch.Tensor], None, None]: ...
    def download_model(self, model_config: ModelConfig) -> None: ...
    def get_all_weights(
        self,
        model_config: ModelConfig,
        model: nn.Module,
    ) -> Generator[tuple[str, torch.Tensor], None, None]: ...
    def load_weights(self, model: nn.Module, model_config: ModelConfig) -> None: ...
    _is_distributed: bool

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import socket
import threading
from collections.abc import Callable
from typing import TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig, VllmConfig
from vllm.config.load import LoadConfig
from vllm.model_executor.model_loader.base_loader import BaseModelLoader
from vllm.model_executor.model_loader.weight_cache.protocol import WeightCacheKey, WeightCacheState
from vllm.tracing import instrument
logger: _VllmLogger
_CONNECT_TIMEOUT_S: float
_STATE_TIMEOUT_S: float
_STARTUP_RETRY_INTERVAL_S: float
_T = TypeVar('_T')
class IpcModelLoader(BaseModelLoader):
    def __init__(self, load_config: LoadConfig) -> None: ...
    def get_external_weight_memory(self, vllm_config: VllmConfig) -> int: ...
    def _daemon_memory(self) -> int: ...
    def _query_daemon_memory(self) -> int: ...
    def download_model(self, model_config: ModelConfig) -> None: ...
    def load_weights(self, model: nn.Module, model_config: ModelConfig) -> None: ...
    @instrument(span_name='Load model')
    def load_model(
        self,
        vllm_config: VllmConfig,
        model_config: ModelConfig,
        prefix: str = '',
    ) -> nn.Module: ...
    def _build_model(
        self,
        vllm_config: VllmConfig,
        model_config: ModelConfig,
        prefix: str,
        state: WeightCacheState,
    ) -> nn.Module: ...
    def _rebuild_storages(self, state: WeightCacheState) -> dict[str, torch.Tensor]: ...
    def _fetch_state(
        self,
        vllm_config: VllmConfig,
        model_config: ModelConfig,
    ) -> WeightCacheState: ...
    def _with_startup_wait(self, op: Callable[[], _T]) -> _T: ...
    def _request_state(self, cache_key: WeightCacheKey) -> WeightCacheState: ...
    def _request_state_once(self, cache_key: WeightCacheKey) -> WeightCacheState: ...
    def _connect(self, timeout: float) -> socket.socket: ...
    def _resolve_socket_path(self) -> str: ...
    def _check_gpu_uuid(self, daemon_uuid: str) -> None: ...
    def _watch_daemon(self) -> threading.Thread | None: ...
    def _wait_for_daemon_exit(self, conn: socket.socket, socket_path: str) -> None: ...
    def _fallback_load_config(self) -> LoadConfig: ...
    def _fallback_load(
        self,
        vllm_config: VllmConfig,
        model_config: ModelConfig,
        prefix: str,
    ) -> nn.Module: ...
    socket_path: str | None
    socket_dir: str | None
    is_draft: bool
    fallback: bool
    connect_timeout_s: float
    state_timeout_s: float

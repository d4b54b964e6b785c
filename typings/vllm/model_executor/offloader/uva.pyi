# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Generator
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.offloader.base import BaseOffloader
logger: _VllmLogger
class UVAOffloader(BaseOffloader):
    supports_tower_offload: bool = ...
    def __init__(
        self,
        cpu_offload_max_bytes: int,
        cpu_offload_params: set[str] | None = None,
    ) -> None: ...
    def wrap_modules(
        self,
        modules_generator: Generator[nn.Module, None, None],
        prefix: str = '',
    ) -> list[nn.Module]: ...
    def targets(self, param_name: str) -> bool: ...
    def _maybe_offload_to_cpu(self, module: nn.Module, prefix: str = '') -> nn.Module: ...
    cpu_offload_max_bytes: int
    cpu_offload_bytes: int
    cpu_offload_params: set[str]
    pin_memory: bool
    uva_offloading: bool

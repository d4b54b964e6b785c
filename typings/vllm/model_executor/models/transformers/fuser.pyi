# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections import UserDict
from typing import TypeVar
from cachetools import cached  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.transformers.fusers import BaseFuser as BaseFuser
from vllm.config import VllmConfig
logger: _VllmLogger
F = TypeVar('F', bound=BaseFuser)
def key(module: nn.Module) -> tuple[Any, ...]: ...
FUSERS: tuple[type[BaseFuser], ...]
@cached(cache={}, key=key)
def get_fusers(module: nn.Module) -> list[BaseFuser]: ...
def get_fuser(module: nn.Module, fuser_cls: type[F]) -> F | None: ...
class Fusers(UserDict):
    def __init__(
        self,
        model: nn.Module,
        vllm_config: VllmConfig,
        skip: nn.Module | None = None,
    ) -> None: ...
    def add(self, module: nn.Module, skip: nn.Module | None = None) -> None: ...
    def __getitem__(self, m: nn.Module) -> list[BaseFuser]: ...
    vllm_config: VllmConfig

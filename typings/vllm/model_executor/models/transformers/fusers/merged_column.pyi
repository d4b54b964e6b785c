# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any, cast
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import ClassVar
from torch import fx, nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.transformers.fusers.base import StackedFuser
from vllm.model_executor.models.utils import ShardId
from vllm.config import VllmConfig
logger: _VllmLogger
@dataclass
class MergedColumnParallelFuser(StackedFuser):
    linear_names: tuple[str, ...]
    merged_cls_name: ClassVar[str] = 'MergedColumnParallelLinear'
    @property
    def merged_name(self) -> str: ...
    @property
    def shards(self) -> list[tuple[str, ShardId]]: ...
    @staticmethod
    def _names(group: list[fx.Node]) -> tuple[str, ...] | None: ...
    @classmethod
    def match(cls, graph: fx.Graph, module: nn.Module) -> MergedColumnParallelFuser | None: ...
    def update_forward(self, module: nn.Module) -> None: ...
    def validate(self, module: nn.Module, vllm_config: VllmConfig) -> bool: ...
    def update_attrs(self, module: nn.Module, prefix: str, vllm_config: VllmConfig) -> None: ...
    fused_forward = cast(Callable[..., Any], ...)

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
class QKVFuser(StackedFuser):
    q_name: str
    k_name: str
    v_name: str
    o_name: str | None
    merged_name: ClassVar[str] = 'qkv_proj'
    merged_cls_name: ClassVar[str] = 'QKVParallelLinear'
    @property
    def shards(self) -> list[tuple[str, ShardId]]: ...
    @classmethod
    def _get_qkv_nodes(
        cls,
        graph: fx.Graph,
        module: nn.Module,
    ) -> tuple[fx.Node, fx.Node, fx.Node] | None: ...
    @classmethod
    def match(cls, graph: fx.Graph, module: nn.Module) -> QKVFuser | None: ...
    def update_forward(self, module: nn.Module) -> None: ...
    def validate(self, module: nn.Module, vllm_config: VllmConfig) -> bool: ...
    def update_attrs(self, module: nn.Module, prefix: str, vllm_config: VllmConfig) -> None: ...
    fused_forward = cast(Callable[..., Any], ...)

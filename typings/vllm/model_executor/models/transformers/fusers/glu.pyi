# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any, cast
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import fx, nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.transformers.fusers.merged_column import MergedColumnParallelFuser
from vllm.config import VllmConfig
logger: _VllmLogger
CLS2ACT: dict[type, list[str]]
_act_cls: Any
ACT_AND_MUL_NAMES: frozenset[str]
class ActAndMulQuant(nn.Module):
    def __init__(self, act: nn.Module) -> None: ...
    def forward(self, x: torch.Tensor, linear: nn.Module) -> Any: ...
    act: Module
@dataclass
class GLUFuser(MergedColumnParallelFuser):
    act_name: str
    down_name: str | None
    fuses_act_quant: bool = False
    merged_name: ClassVar[str] = 'gate_up_proj'
    @property
    def gate_name(self) -> str: ...
    @property
    def up_name(self) -> str: ...
    @classmethod
    def _is_act_of_gate(cls, node: fx.Node, module: nn.Module) -> bool: ...
    @classmethod
    def _get_glu_nodes(
        cls,
        graph: fx.Graph,
        module: nn.Module,
    ) -> tuple[fx.Node, fx.Node, fx.Node, fx.Node] | None: ...
    @staticmethod
    def _get_act_and_mul_name(act: nn.Module) -> str | None: ...
    @classmethod
    def _get_act_and_mul(cls, act: nn.Module) -> nn.Module: ...
    @classmethod
    def match(cls, graph: fx.Graph, module: nn.Module) -> GLUFuser | None: ...
    def update_forward(self, module: nn.Module) -> None: ...
    def validate(self, module: nn.Module, vllm_config: VllmConfig) -> bool: ...
    def update_attrs(self, module: nn.Module, prefix: str, vllm_config: VllmConfig) -> None: ...
    fused_forward = cast(Callable[..., Any], ...)
_act_name: Any

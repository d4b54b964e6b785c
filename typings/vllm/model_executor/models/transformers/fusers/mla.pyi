# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any, cast
from vllm.logger import _VllmLogger
import ast
from dataclasses import dataclass
from typing import ClassVar
from torch import fx, nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.transformers.fusers.base import StackedFuser
from vllm.model_executor.models.utils import ShardId
from vllm.config import VllmConfig
logger: _VllmLogger
def _consumes_placeholder(node: fx.Node) -> bool: ...
def _norm_size(norm: nn.Module) -> int: ...
def _is_rms_norm(module: nn.Module) -> bool: ...
def _top_level_index(funcdef: ast.FunctionDef, node: ast.AST) -> int: ...
def _single_expand_call(
    funcdef: ast.FunctionDef,
    module: nn.Module,
    kv_b_proj_name: str,
) -> ast.Call: ...
@dataclass
class MLAFuser(StackedFuser):
    q_proj_name: str | None
    q_a_proj_name: str | None
    q_a_layernorm_name: str | None
    q_b_proj_name: str | None
    kv_a_proj_name: str
    kv_a_layernorm_name: str
    kv_b_proj_name: str
    o_proj_name: str | None
    merged_name: ClassVar[str] = 'fused_qkv_a_proj'
    merged_cls_name: ClassVar[str] = 'MergedColumnParallelLinear'
    def info(self, name: str) -> str: ...
    @property
    def shards(self) -> list[tuple[str, ShardId]]: ...
    @property
    def packed_modules_mapping(self) -> dict[str, list[str]]: ...
    @classmethod
    def match(cls, graph: fx.Graph, module: nn.Module) -> MLAFuser | None: ...
    def validate(self, module: nn.Module, vllm_config: VllmConfig) -> bool: ...
    def update_forward(self, module: nn.Module) -> None: ...
    def update_attrs(self, module: nn.Module, prefix: str, vllm_config: VllmConfig) -> None: ...
    fused_forward = cast(Callable[..., Any], ...)

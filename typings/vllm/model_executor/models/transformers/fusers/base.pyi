# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, cast
import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar
from torch import fx, nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.utils import ShardId
from vllm.config import VllmConfig
@dataclass
class BaseFuser(ABC):
    redefines_forward: ClassVar[bool] = True
    @abstractmethod
    def info(self, name: str) -> str: ...
    @classmethod
    @abstractmethod
    def match(cls, graph: fx.Graph, module: nn.Module) -> BaseFuser | None: ...
    @abstractmethod
    def validate(self, module: nn.Module, vllm_config: VllmConfig) -> bool: ...
    @abstractmethod
    def fuse(self, module: nn.Module, prefix: str, vllm_config: VllmConfig) -> nn.Module: ...
    def orig_to_new_stacked(self, prefix: str) -> dict[str, tuple[str, ShardId]]: ...
    @property
    def packed_modules_mapping(self) -> dict[str, list[str]]: ...
def fused_head_size(module: nn.Module, vllm_config: VllmConfig) -> int: ...
def local_output_sizes(merged_name: str) -> str: ...
@dataclass
class RewriteFuser(BaseFuser):
    source_cls: str
    fused_forward: Callable[..., Any] = field(init=False)
    @abstractmethod
    def update_forward(self, module: nn.Module) -> None: ...
    @abstractmethod
    def update_attrs(self, module: nn.Module, prefix: str, vllm_config: VllmConfig) -> None: ...
    def fuse(self, module: nn.Module, prefix: str, vllm_config: VllmConfig) -> nn.Module: ...
@dataclass
class StackedFuser(RewriteFuser):
    merged_cls_name: ClassVar[str]
    @property
    @abstractmethod
    def merged_name(self) -> str: ...
    def info(self, name: str) -> str: ...
    @property
    @abstractmethod
    def shards(self) -> list[tuple[str, ShardId]]: ...
    def orig_to_new_stacked(self, prefix: str) -> dict[str, tuple[str, ShardId]]: ...
    @property
    def packed_modules_mapping(self) -> dict[str, list[str]]: ...
    def _unguarded_calls(
        self,
        funcdef: ast.FunctionDef,
        names: Iterable[str],
    ) -> list[ast.Call]: ...
    def _check_input_stable(
        self,
        funcdef: ast.FunctionDef,
        module: nn.Module,
        calls: list[ast.Call],
        block: list[ast.stmt],
        indices: list[int],
    ) -> None: ...
    def _splice_merged_split(
        self,
        funcdef: ast.FunctionDef,
        calls: list[ast.Call],
        block: list[ast.stmt],
        index: int,
    ) -> None: ...
    fused_forward = cast(Callable[..., Any], ...)

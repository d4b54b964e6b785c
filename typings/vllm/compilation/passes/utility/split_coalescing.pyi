# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import fx  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.passes.vllm_inductor_pass import VllmInductorPass
logger: _VllmLogger
@dataclass(frozen=True, slots=True)
class _SliceInfo:
    node: fx.Node
    dim: int
    start: int
    end: int
class SplitCoalescingPass(VllmInductorPass):
    @staticmethod
    def _get_arg(node: fx.Node, index: int, name: str, default: Any) -> Any: ...
    @staticmethod
    def _normalize_dim(dim: int, rank: int) -> int: ...
    @staticmethod
    def _tensor_val(node: fx.Node) -> torch.Tensor | None: ...
    def _slice_info(self, node: fx.Node) -> _SliceInfo | None: ...
    def _canonicalize_slices(self, graph: fx.Graph) -> int: ...
    def _coalesce_splits(self, graph: fx.Graph) -> int: ...
    @VllmInductorPass.time_and_log  # type: ignore[arg-type]
    def __call__(self, graph: fx.Graph) -> None: ...

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.qwen3_5.xpu.specialized_decode.planning import DecodeRuntime
from vllm_xpu_kernels.moe_shared_fused_interface import XpuFusedMoeWithSharedExpert  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.qwen3_5.xpu.model import Qwen3_5SparseMoeBlock
class FusedMoeDecode:
    def __init__(self, block: Qwen3_5SparseMoeBlock, runtime: DecodeRuntime) -> None: ...
    @staticmethod
    def _binding(tensor: torch.Tensor) -> tuple[Any, ...]: ...
    def bindings_match(self) -> bool: ...
    @property
    def scratch_bytes(self) -> int: ...
    def get_plan(self, x: torch.Tensor) -> XpuFusedMoeWithSharedExpert | None: ...
    def run(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    block: Qwen3_5SparseMoeBlock
    runtime: DecodeRuntime
    reason: str | None
    native_launches: int
    _scratch: tuple[Tensor, ...]
    _bindings: tuple[Any, ...]
    plan: XpuFusedMoeWithSharedExpert | None
    _weights: tuple[Tensor, ...] | None
    dtype: _torch__C_dtype | None
    hidden_dim: int
    top_k: int

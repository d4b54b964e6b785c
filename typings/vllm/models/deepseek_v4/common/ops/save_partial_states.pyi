# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
class SavePartialStatesKernel(VllmTritonJitKernel[SavePartialStatesKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        head_size: int
        triton_block_size: int
        state_width: int
        compress_ratio: int
        kv_stride: int
        score_stride: int
        ape_stride: int
        state_cache_stride0: int
        state_cache_stride1: int
        block_size: int
    @staticmethod
    @triton.jit
    def kernel(
        kv_ptr: Any,
        kv_stride: Any,
        score_ptr: Any,
        score_stride: Any,
        ape_ptr: Any,
        ape_stride: Any,
        positions_ptr: Any,
        state_cache_ptr: Any,
        state_cache_stride0: Any,
        state_cache_stride1: Any,
        slot_mapping_ptr: Any,
        block_size: Any,
        HEAD_SIZE: tl.constexpr,
        TRITON_BLOCK_SIZE: tl.constexpr,
        STATE_WIDTH: tl.constexpr,
        COMPRESS_RATIO: tl.constexpr,
    ) -> None: ...
    def dispatch(self, *, head_size: int, **compile_key_fields: int) -> CompileKey: ...
    def get_warmup_keys(self, *, head_dim: int, compress_ratio: int) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        kv: torch.Tensor,
        score: torch.Tensor,
        ape: torch.Tensor,
        positions: torch.Tensor,
        state_cache: torch.Tensor,
        slot_mapping: torch.Tensor,
        block_size: int,
        state_width: int,
        compress_ratio: int,
        pdl_kwargs: dict[Any, Any] | None = None,
    ) -> LaunchSpec: ...
_SAVE_PARTIAL_STATES_KERNEL: SavePartialStatesKernel

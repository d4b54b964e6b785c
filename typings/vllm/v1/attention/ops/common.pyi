# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_triton_helper import LaunchSpec, VllmTritonJitKernel
from vllm.triton_utils import tl, triton
class PackSeqTritonKernel(VllmTritonJitKernel[PackSeqTritonKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dtype: torch.dtype
        pad_value: float | int
        pad_is_uint8: bool
        block_t: int
        block_d: int
    @staticmethod
    @triton.jit(do_not_specialize=['N', 'D', 'Lmax'])
    def kernel(
        x_ptr: Any,
        out_ptr: Any,
        lengths_ptr: Any,
        N: Any,
        D: Any,
        Lmax: Any,
        PAD_VALUE: tl.constexpr,
        PAD_IS_UINT8: tl.constexpr,
        BLOCK_T: tl.constexpr,
        BLOCK_D: tl.constexpr,
    ) -> None: ...
    def dispatch(
        self,
        *,
        dtype: torch.dtype,
        pad_value: float | int,
        **compile_key_fields: int,
    ) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        dtype: torch.dtype,
        pad_value: float | int,
    ) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        x_reshaped: torch.Tensor,
        out: torch.Tensor,
        lengths: torch.Tensor,
        *,
        N: int,
        D: int,
        Lmax: int,
        pad_value: float | int,
        pad_is_uint8: bool,
        block_t: int,
        block_d: int,
    ) -> LaunchSpec: ...
@triton.jit
def pack_ue8m0_x4(scale: Any) -> Any: ...
def pack_seq_triton(
    x: torch.Tensor,
    lengths: torch.Tensor,
    pad_value: float | int = ...,
    block_t: int = 64,
    block_d: int = 64,
) -> torch.Tensor: ...
class UnpackSeqTritonKernel(VllmTritonJitKernel[UnpackSeqTritonKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        dtype: torch.dtype
        block_t: int
        block_d: int
    @staticmethod
    @triton.jit(do_not_specialize=['B', 'Lmax', 'D'])
    def kernel(
        packed_ptr: Any,
        out_ptr: Any,
        lengths_ptr: Any,
        B: Any,
        Lmax: Any,
        D: Any,
        BLOCK_T: tl.constexpr,
        BLOCK_D: tl.constexpr,
    ) -> None: ...
    def dispatch(self, *, dtype: torch.dtype, **compile_key_fields: int) -> CompileKey: ...
    def get_warmup_keys(self) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> dict[str, Any]: ...
    @kernel_launcher
    def __call__(
        self,
        packed_reshaped: torch.Tensor,
        out: torch.Tensor,
        lengths: torch.Tensor,
        *,
        B: int,
        Lmax: int,
        D: int,
        block_t: int,
        block_d: int,
    ) -> LaunchSpec: ...
def unpack_seq_triton(
    packed_tensor: torch.Tensor,
    lengths: torch.Tensor,
    block_t: int = 64,
    block_d: int = 64,
) -> torch.Tensor: ...
_PACK_SEQ_TRITON_KERNEL: PackSeqTritonKernel
_UNPACK_SEQ_TRITON_KERNEL: UnpackSeqTritonKernel

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.warmup.jit_warmup import kernel_launcher
from vllm.model_executor.warmup.jit_warmup_cutedsl_helper import (
    CuTeDSLLaunchSpec,
    VllmCuTeDSLJitKernel,
)
@dsl_user_op
def _ld_v4(address: Int64, *, loc: Any = None, ip: Any = None) -> tuple[Int32, ...]: ...
@dsl_user_op
def _st_v4(
    address: Int64,
    a: Int32,
    b: Int32,
    c: Int32,
    d: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _ld_u32(address: Int64, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def _st_u32(address: Int64, value: Int32, *, loc: Any = None, ip: Any = None) -> None: ...
class DcpContextPushKernel(VllmCuTeDSLJitKernel[DcpContextPushKernel.CompileKey]):
    num_threads: int = ...
    tokens_per_cta: int = ...
    @dataclass(frozen=True)
    class CompileKey:
        world: int
        mla_token_bytes: int
        index_token_bytes: int
    @staticmethod
    def kernel(compile_key: CompileKey) -> Any: ...
    def get_warmup_keys(self, **key: int) -> list[CompileKey]: ...
    def warmup_inputs(self, compile_key: CompileKey) -> tuple[Any, ...]: ...
    @kernel_launcher
    def __call__(
        self,
        *,
        mla_cache: torch.Tensor,
        mla_block_table: torch.Tensor,
        index_cache: torch.Tensor,
        index_block_table: torch.Tensor,
        seq_lens: torch.Tensor,
        query_start_loc: torch.Tensor,
        dst_block_table: torch.Tensor,
        max_local_pages: int,
        dst_addrs: torch.Tensor,
        dst_index_offset: int,
        rank: int,
    ) -> CuTeDSLLaunchSpec[CompileKey]: ...
DCP_CONTEXT_PUSH_KERNEL: DcpContextPushKernel

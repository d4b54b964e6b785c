# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
def compute_mhc_num_splits(input_size: int, num_tokens: int) -> int: ...
def compute_mhc_pre_num_splits(input_size: int, num_tokens: int) -> int: ...
class MHCPreNormKernel(VllmJitKernel[MHCPreNormKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        hidden_size: int
        rms_eps: float
        hc_pre_eps: float
        hc_sinkhorn_eps: float
        hc_post_mult_value: float
        sinkhorn_repeat: int
        norm_eps: float
        n_splits: int
        hc_mult: int
        use_pre_mix_in: bool
        rms_numel: int
        save_pre_mix: bool = True
        split_mode: str = 'fused'
        write_aux: bool = False
    kernel: Any = ...
    def dispatch(self, *, n_splits: Any, **fields: Any) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        max_tokens: int,
        extra_splits: Iterable[int] = (),
        **fields: Any,
    ) -> list[CompileKey]: ...
    def compile(self, compile_key: CompileKey) -> None: ...
    def compile_many(self, compile_keys: Iterable[CompileKey]) -> None: ...
    def __call__(self, *tensors: Any, **fields: Any) -> Any: ...
MHC_PRE_NORM_KERNEL: MHCPreNormKernel
class HCPrenormGemmKernel(VllmJitKernel[HCPrenormGemmKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        n: int
        k: int
        n_splits: int
    def get_warmup_keys(
        self,
        *,
        max_tokens: int,
        n: int,
        k: int,
        num_splits: Callable[[int, int], int],
    ) -> list[CompileKey]: ...
    def compile(self, compile_key: CompileKey) -> None: ...
HC_PRENORM_GEMM_KERNEL: HCPrenormGemmKernel

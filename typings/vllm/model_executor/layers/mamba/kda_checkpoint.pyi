# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.mamba.checkpoint import (
    MambaPrefillCheckpointExporter,
    MambaPrefillCheckpointMetadata,
)
from vllm.model_executor.warmup.jit_warmup import VllmJitKernel
TritonKDACheckpointSpec = tuple[tuple[int, ...], torch.dtype]
FLASHINFER_KDA_CHECKPOINT_ALIGNMENT: int
_KDA_PREFILL_CHECKPOINT_ALIGNMENT: dict[str, int]
def kda_prefill_checkpoint_alignment(backend: str) -> int | None: ...
def reserve_triton_kda_checkpoint_buffer(
    vllm_config: VllmConfig,
    num_heads: int,
    head_dim: int,
    dtype: torch.dtype,
) -> TritonKDACheckpointSpec: ...
def get_triton_kda_checkpoint_buffer(
    checkpoint: MambaPrefillCheckpointMetadata | None,
    spec: TritonKDACheckpointSpec | None,
    num_seqs: int,
) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
class FlashKDAPrefillCheckpointExporter(MambaPrefillCheckpointExporter): ...
class FlashInferKDAPrefillKernel(VllmJitKernel[FlashInferKDAPrefillKernel.CompileKey]):
    @dataclass(frozen=True, slots=True)
    class CompileKey:
        lower_bound: float
        state_dtype: torch.dtype
        has_state_indices: bool
        has_checkpoint: bool
    def dispatch(
        self,
        *,
        lower_bound: float,
        state_dtype: torch.dtype,
        has_state_indices: bool,
        has_checkpoint: bool,
    ) -> CompileKey: ...
    def get_warmup_keys(
        self,
        *,
        lower_bound: float,
        state_dtype: torch.dtype,
        has_state_indices: bool,
        enable_prefix_caching: bool,
    ) -> list[CompileKey]: ...
    def compile(self, compile_key: CompileKey) -> None: ...
FLASHINFER_KDA_PREFILL_KERNEL: FlashInferKDAPrefillKernel

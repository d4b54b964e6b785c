# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_HPC_GATED_GEMM_N_ALIGN: int
_HPC_GATED_GEMM_CAPABILITIES: frozenset[int]
def hpc_gated_mla_supported(
    gating_type: str | None,
    attn_output_gate: torch.nn.Module | None,
) -> bool: ...
def hpc_gated_mla_gemm(
    x: torch.Tensor,
    weight: torch.Tensor,
    atten_output: torch.Tensor,
) -> torch.Tensor: ...

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.linear import LinearBase
from vllm.models.common.ops.gemm_rs_ar import GemmRsAr
logger: _VllmLogger
class MuseSparkGemmRs:
    def __init__(self, kernel: GemmRsAr) -> None: ...
    @staticmethod
    def supports_projection(linear: LinearBase) -> bool: ...
    def should_run(self, x: torch.Tensor) -> bool: ...
    def __call__(self, x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor: ...
    kernel: GemmRsAr
def maybe_create_gemm_rs(
    vllm_config: VllmConfig,
    projections: list[LinearBase],
) -> MuseSparkGemmRs | None: ...

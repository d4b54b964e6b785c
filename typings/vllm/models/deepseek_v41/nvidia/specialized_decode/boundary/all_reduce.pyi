# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl import AllReduceMHC
class BoundaryAllReduce(AllReduceMHC):
    def __init__(self, config: PreTrainedConfig, quantize_layer_input: bool) -> None: ...
    def publish_target(self) -> tuple[int, int]: ...
    def mark_published(self, x: torch.Tensor) -> None: ...
    def reset(self) -> None: ...
    def __call__(
        self,
        x: torch.Tensor,
        residual: torch.Tensor,
        post: torch.Tensor,
        comb: torch.Tensor,
        pre: torch.Tensor | None,
        norm_weight: torch.Tensor | None,
        norm_eps: float,
        mxfp8_out: tuple[torch.Tensor, torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def finalize(
        self,
        gemm2_permuted: torch.Tensor,
        expert_weights: torch.Tensor,
        expanded_idx_to_permuted_idx: torch.Tensor,
        shared_output: torch.Tensor,
        residual: torch.Tensor,
        post: torch.Tensor,
        comb: torch.Tensor,
        pre: torch.Tensor | None,
        norm_weight: torch.Tensor | None,
        norm_eps: float,
        mxfp8_out: tuple[torch.Tensor, torch.Tensor] | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    tp: int
    rank: int
    _published: Tensor | None

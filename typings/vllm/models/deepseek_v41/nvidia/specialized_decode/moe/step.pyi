# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.layers.fused_moe.deep_gemm_mega_moe import DeepGemmMegaMoEExperts
from collections.abc import Generator
from contextlib import contextmanager
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.fused_moe.moe_output import MoEOutput, UnfinalizedMoEOutput
from vllm.models.deepseek_v41.nvidia.specialized_decode.moe.routed_expert_gemm import (
    RoutedExpertGemm,
)
from vllm.models.deepseek_v41.nvidia.model import DeepseekV4MoE
from vllm.models.deepseek_v41.nvidia.specialized_decode.runtime.decode import DecodeStep
@contextmanager
def deferred_finalize(config: FusedMoEConfig, max_num_tokens: int) -> Generator[None]: ...
def defers_finalize(ffn: DeepseekV4MoE, max_num_tokens: int) -> bool: ...
class MoEStep:
    def __init__(
        self,
        ffn: DeepseekV4MoE,
        gemm: RoutedExpertGemm | None,
        max_rows: int,
        finalize: bool = False,
    ) -> None: ...
    def run(
        self,
        x: torch.Tensor,
        input_ids: torch.Tensor | None,
        step: DecodeStep,
    ) -> torch.Tensor | MoEOutput: ...
    def _run_finalized(
        self,
        x: torch.Tensor,
        input_ids: torch.Tensor | None,
        step: DecodeStep,
    ) -> torch.Tensor: ...
    def _forward_low_batch(
        self,
        gemm: RoutedExpertGemm,
        hidden_states: torch.Tensor,
        input_ids: torch.Tensor | None,
    ) -> tuple[UnfinalizedMoEOutput, torch.Tensor]: ...
    ffn: DeepseekV4MoE
    runner: DeepGemmMegaMoEExperts
    finalize: bool
    deferrable: bool
    gemm: RoutedExpertGemm | None

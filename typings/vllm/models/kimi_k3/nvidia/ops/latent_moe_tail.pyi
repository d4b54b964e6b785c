# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.ops.cute_dsl.latent_moe_tail.allreduce_rmsnorm_reduce_scatter_early_exit import (
    CollectiveKernel,
)
from vllm.models.kimi_k3.nvidia.ops.cute_dsl.latent_moe_tail.fused_add_multicast_gemm import (
    AdaptiveUpProjectionKernel,
)
from vllm.models.kimi_k3.nvidia.ops.cute_dsl.latent_moe_tail.lamport_copy import LamportCopyKernel
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.moe_output import UnfinalizedMoEOutput
from vllm.model_executor.warmup.cutedsl_warmup import CuTeDSLCompileUnit
_MAX_NUM_TOKENS: int
_SKINNY_MAX_NUM_TOKENS: int
_MMA_TILER_MN: tuple[int, int]
_GEMM_CLUSTER_MN: tuple[int, int]
_B_PRIME_STAGES: int
_COLLECTIVE_TOKEN_CTAS: int
_LAMPORT_COPY_CTAS: int
_LAMPORT_COPY_THREADS: int
_SUPPORTED_TP_SIZES: tuple[int, int]
@dataclass(frozen=True, slots=True)
class KimiK3LatentMoETailContract:
    tp_group_id: int
    tp_size: int
    device: torch.device
    dtype: torch.dtype
    hidden_size: int
    latent_size: int
    max_num_tokens: int
    rms_eps: float
    experts_per_token: int
class KimiK3LatentMoETailOp:
    _instances: ClassVar[dict[KimiK3LatentMoETailContract, KimiK3LatentMoETailOp]] = {}
    @classmethod
    def _contract_and_group(
        cls,
        *,
        hidden_size: int,
        latent_size: int,
        dtype: torch.dtype,
        device: torch.device,
        rms_eps: float,
        experts_per_token: int = 0,
    ) -> tuple[KimiK3LatentMoETailContract, dist.ProcessGroup]: ...
    @classmethod
    def initialize(
        cls,
        *,
        hidden_size: int,
        latent_size: int,
        dtype: torch.dtype,
        device: torch.device,
        rms_eps: float,
        experts_per_token: int = 0,
    ) -> KimiK3LatentMoETailOp: ...
    def __init__(self, contract: KimiK3LatentMoETailContract, group: dist.ProcessGroup) -> None: ...
    def get_cutedsl_warmup_compile_units(self) -> tuple[CuTeDSLCompileUnit, ...]: ...
    def __call__(
        self,
        routed_output: torch.Tensor | UnfinalizedMoEOutput,
        shared_output: torch.Tensor,
        rms_weight: torch.Tensor,
        up_weight: torch.Tensor,
    ) -> torch.Tensor: ...
    def _validate_inputs(
        self,
        routed_output: torch.Tensor | UnfinalizedMoEOutput,
        shared_output: torch.Tensor,
        rms_weight: torch.Tensor,
        up_weight: torch.Tensor,
    ) -> None: ...
    contract: KimiK3LatentMoETailContract
    rank: int
    _collective: CollectiveKernel
    _up_projection: AdaptiveUpProjectionKernel
    _lamport_copy: LamportCopyKernel

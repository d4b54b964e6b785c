# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.parallel_state import GroupCoordinator
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.moe_output import UnfinalizedMoEOutput
from vllm.models.muse_spark.nvidia.specialized_decode.runtime import expert_tp
from vllm.models.muse_spark.nvidia.specialized_decode.runtime.cute_ops import RoutingMetadata
from vllm.models.muse_spark.nvidia.specialized_decode.runtime.providers import (
    ExpertsInput,
    RoutedTopk,
)
logger: _VllmLogger
NVFP4_EXPERTS: str
NVFP4_EXPERTS_FROM_METADATA: str
NVFP4_OP: str
BF16_EXPERTS: str
ALL_REDUCE: str
ALL_REDUCE_TPS: tuple[int]
MNNVL_TPS: tuple[int, int]
ALL_REDUCE_BACKENDS: tuple[str, str]
BACKEND_SUM_ORDERS: dict[str, str]
def expected_calls(tp: int, bf16_layers: bool) -> frozenset[str]: ...
ATTENTION_BACKEND: str
def check_attention(attention: nn.Module) -> None: ...
def bf16_kv_insert(attn: nn.Module, num_kv_heads: int, head_dim: int) -> bool: ...
def library_rope(rotary_emb: nn.Module) -> bool: ...
def trtllm_decode(metadata: Any) -> bool: ...
def unsupported(vllm_config: Any) -> str | None: ...
def nvfp4_arguments(experts: Any, routed: nn.Module) -> dict[str, Any]: ...
def stock_shards(args: dict[str, Any], experts: Any) -> expert_tp.StockNvfp4: ...
def tp_arguments(args: dict[str, Any], tp: expert_tp.TpExperts) -> dict[str, Any]: ...
FP4_TILES: tuple[int, int, int, int, int, int, int]
EXPERT_TP_TACTICS: dict[str, tuple[tuple[int, int], ...]]
def default_tile(num_tokens: int, num_local_experts: int) -> int: ...
def tactic_key(tactic: Any, num_tokens: int, num_local_experts: int) -> tuple[Any, ...]: ...
def gemm2_rows(num_tokens: int, tile: int, hidden_out: int) -> int: ...
class Nvfp4Call:
    def __init__(self, args: dict[str, Any]) -> None: ...
    def bind(self, device: torch.device, max_tokens: int) -> None: ...
    def prepare(
        self,
        inputs: ExpertsInput,
        topk: RoutedTopk,
    ) -> tuple[Any, list[Any], Any, dict[str, Any]]: ...
    def runner_kwargs(self, enable_pdl: bool) -> dict[str, Any]: ...
    args: dict[str, Any]
    runner: Any
    kwargs: dict[str, Any]
    fixed: dict[int, tuple[Tensor, Any]]
class Nvfp4Plan(NamedTuple):
    tactic: tuple[int, int]
    metadata: RoutingMetadata
    call: tuple[Any, list[Any], dict[str, Any]]
def bf16_arguments(experts: Any, routed: nn.Module) -> dict[str, Any]: ...
def stock_experts(moe: nn.Module) -> tuple[Any, nn.Module]: ...
def stock_all_reduce(communicator: Any) -> tuple[Any, str | None]: ...
def stock_sum_order(communicator: Any) -> str: ...
def bind_all_reduce(communicator: Any) -> Any: ...
def tp_coordinator(group: Any) -> GroupCoordinator: ...
def _finite(rows: torch.Tensor) -> str: ...
EXPERT_TP_PROBE_MAX: float
class FlashInferOps:
    def __init__(self) -> None: ...
    def build(
        self,
        group: Any,
        layers: tuple[nn.Module, ...],
        use_expert_tp: bool = False,
    ) -> None: ...
    def shard_experts(self, tp: Any, layers: tuple[nn.Module, ...]) -> None: ...
    def log_expert_tp(self, tp: int, seconds: float) -> None: ...
    def probe_inputs(
        self,
        device: torch.device,
        global_scale: torch.Tensor,
    ) -> tuple[ExpertsInput, RoutedTopk]: ...
    def probe(
        self,
        layer: int,
        tp_args: dict[str, Any],
        group: Any,
        global_scale: torch.Tensor,
    ) -> float: ...
    @staticmethod
    def expert_tp_tactics() -> tuple[tuple[int, int], ...]: ...
    def pin_tp_tactic(self, tp: Any) -> None: ...
    def public_routed_experts(
        self,
        args: dict[str, Any],
        inputs: ExpertsInput,
        topk: RoutedTopk,
    ) -> UnfinalizedMoEOutput: ...
    def is_expert_tp(self, layer: int) -> bool: ...
    def warm_up(self) -> None: ...
    def prepare_from_metadata(self) -> None: ...
    def routing_metadata(self, call: Nvfp4Call, tile: int) -> RoutingMetadata: ...
    def slot(self, metadata: RoutingMetadata, weights: torch.Tensor) -> list[Any]: ...
    def nvfp4_plan(
        self,
        layer: int,
        inputs: ExpertsInput,
        topk: RoutedTopk,
    ) -> Nvfp4Plan | None: ...
    def is_bf16(self, layer: int) -> bool: ...
    def routed_experts(
        self,
        layer: int,
        inputs: ExpertsInput,
        topk: RoutedTopk,
        plan: Nvfp4Plan | None = None,
    ) -> UnfinalizedMoEOutput: ...
    def routed_experts_from_metadata(
        self,
        inputs: ExpertsInput,
        topk: RoutedTopk,
        plan: Nvfp4Plan,
    ) -> UnfinalizedMoEOutput: ...
    def routed_experts_bf16(
        self,
        layer: int,
        x: torch.Tensor,
        router_logits: torch.Tensor,
    ) -> UnfinalizedMoEOutput: ...
    def all_reduce(self, x: torch.Tensor) -> torch.Tensor: ...
    nvfp4: dict[int, dict[str, Any]]
    bf16: dict[int, dict[str, Any]]
    all_reduce_wrapper: Any | None
    nvfp4_calls: dict[int, Nvfp4Call]
    prepared: set[tuple[int, int]]
    body_workspace: tuple[Tensor, ...]
    valid_tactics: dict[int, set[tuple[int, int]]]
    tp_experts: set[int]
    tp_bytes: int
    probe_rel_l2: dict[int, float]
    tp_preferred: tuple[tuple[int, int], ...]
    tp_tactic: tuple[int, int] | None
    metadata: Tensor
    histogram: Tensor
    expert_counts: Tensor
def build(
    group: Any,
    layers: tuple[nn.Module, ...],
    use_expert_tp: bool = False,
) -> FlashInferOps: ...

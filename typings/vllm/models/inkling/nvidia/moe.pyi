# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.linear import MergedColumnParallelLinear, RowParallelLinear
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from transformers import InklingTextConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.model_executor.layers.quantization import QuantizationConfig
_INKLING_LL_BF16_MAX_TOKENS: int
_NVFP4_INPUT_SCALE_DENOMINATOR: float
def _linear_with_fp32_out(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['T', 'route_scale'])
def _inkling_gate_select_kernel(
    logits_ptr: Any,
    bias_ptr: Any,
    global_scale_ptr: Any,
    ids_ptr: Any,
    weights_ptr: Any,
    route_scale: Any,
    T: Any,
    G: tl.constexpr,
    stride_logits_0: Any,
    R: tl.constexpr,
    K: tl.constexpr,
    S: tl.constexpr,
    HAS_BIAS: tl.constexpr,
    HAS_GSCALE: tl.constexpr,
    BLOCK_G: tl.constexpr,
) -> None: ...
def inkling_gate_select(
    logits: torch.Tensor,
    n_gate_experts: int,
    n_routed_experts: int,
    topk: int,
    n_shared_experts: int,
    bias: torch.Tensor | None,
    route_scale: float,
    global_scale: torch.Tensor | None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class InklingGate(nn.Module):
    def __init__(
        self,
        d_model: int,
        n_routed_experts: int,
        n_shared_experts: int,
        experts_per_token: int,
        route_scale: float,
        *,
        use_global_scale: bool = False,
        use_gate_bias: bool = False,
    ) -> None: ...
    @staticmethod
    def _load_weight(param: Parameter, loaded_weight: torch.Tensor) -> None: ...
    def compute_logits(self, x: torch.Tensor) -> torch.Tensor: ...
    def select_experts(self, gating_output: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    n_routed_experts: int
    n_shared_experts: int
    n_total_experts: int
    topk: int
    route_scale: float
    weight: Parameter
    global_scale: Parameter | Any
    bias: Parameter | Any
def _inkling_moe_ep_size() -> int: ...
class InklingSinkExperts(nn.Module):
    def __init__(self, n_experts: int, d_model: int, d_mlp: int, *, prefix: str = '') -> None: ...
    def load_weight(self, key: str, weight: torch.Tensor) -> list[str]: ...
    def forward(self, x: torch.Tensor, gammas: torch.Tensor) -> torch.Tensor: ...
    n_experts: int
    tp_rank: int
    w13_weight: Parameter
    w2_weight: Parameter
    _unit: Tensor | None
class InklingSinkExpertsLinear(nn.Module):
    def __init__(self, n_experts: int, d_model: int, d_mlp: int, *, prefix: str = '') -> None: ...
    def _gamma_expand(self, gammas: torch.Tensor) -> torch.Tensor: ...
    def load_weight(self, key: str, weight: torch.Tensor) -> list[str]: ...
    def forward(self, x: torch.Tensor, gammas: torch.Tensor) -> torch.Tensor: ...
    n_experts: int
    d_mlp: int
    w13: MergedColumnParallelLinear
    w2: RowParallelLinear
    _w2_input_pp: Any
    _col_expert: Tensor | None
class InklingMoE(nn.Module):
    def __init__(
        self,
        config: InklingTextConfig,
        *,
        prefix: str = '',
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def _select_routed(
        self,
        hidden_states: torch.Tensor,
        gating_output: torch.Tensor,
        topk: int,
        renormalize: bool,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward_partials(self, x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def _local_expert_slots(self) -> dict[int, int]: ...
    def load_expert_weight(self, name: str, weight: torch.Tensor) -> list[str]: ...
    def finalize_load(self) -> list[str]: ...
    n_routed_experts: Any
    gate: InklingGate
    experts: MoERunner
    _routed_sel: tuple[Tensor, Tensor, Tensor] | None
    sink_experts: InklingSinkExpertsLinear | InklingSinkExperts
    _sink_stream: Stream | None
    _sink_events: tuple[Event, Event]

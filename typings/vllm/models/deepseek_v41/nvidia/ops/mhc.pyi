# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.fused_moe.moe_output import MoEOutput
from vllm.triton_utils import tl, triton
from vllm.models.deepseek_v41.nvidia.specialized_decode.ampere.all_reduce import AmpereAllReduce
from vllm.models.deepseek_v41.nvidia.ops.cute_dsl import AllReduceMHC
logger: _VllmLogger
MHC_OVERLAP_MAX_TOKENS: int
_all_reduce_mhc: AllReduceMHC | None
_ampere_all_reduce: AmpereAllReduce | None
def supports_mhc_overlap(vllm_config: VllmConfig) -> bool: ...
AMPERE_MHC_MAX_TOKENS: int
SM90_MHC_MAX_TOKENS: int
SM90_MHC_ALL_REDUCE_MAX_TOKENS: int
@cache
def ampere_mhc_max_tokens() -> int: ...
def use_ampere_mhc() -> bool: ...
def supports_ampere_mhc_overlap(vllm_config: VllmConfig) -> bool: ...
def prepare_ampere_mhc(hidden_size: int) -> None: ...
def _ampere_mhc(residual: torch.Tensor, norm_weight: torch.Tensor | None) -> bool: ...
def ampere_projection_splits() -> tuple[int, ...]: ...
def _split_projection(
    residual: torch.Tensor,
    width: int,
    norm_weight: torch.Tensor | None,
) -> bool: ...
def _mhc_pre_split(
    residual: torch.Tensor,
    fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    pre_mix: torch.Tensor | None,
    x: torch.Tensor | None,
    norm_weight: torch.Tensor,
    norm_eps: float,
    capture_aux: bool = False,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def mhc_pre_delayed_ampere(
    residual: torch.Tensor,
    fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    pre_mix: torch.Tensor | None = None,
    x: torch.Tensor | None = None,
    norm_weight: torch.Tensor | None = None,
    norm_eps: float = 1e-06,
    *,
    stream: torch.cuda.Stream | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def supports_mhc_all_reduce(vllm_config: VllmConfig) -> bool: ...
def mhc_all_reduce_max_tokens() -> int: ...
def init_mhc_all_reduce(vllm_config: VllmConfig) -> None: ...
def supports_ampere_all_reduce(vllm_config: VllmConfig) -> bool: ...
def init_ampere_all_reduce(vllm_config: VllmConfig) -> None: ...
def mhc_all_reduce_ready() -> bool: ...
def ampere_all_reduce_ready() -> bool: ...
def boundary_all_reduce(x: torch.Tensor) -> torch.Tensor: ...
def mhc_pre_delayed_overlap(
    residual: torch.Tensor,
    fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    pre_mix: torch.Tensor | None = None,
    x: torch.Tensor | None = None,
    norm_weight: torch.Tensor | None = None,
    norm_eps: float = 1e-06,
    *,
    stream: torch.cuda.Stream,
    layer_input: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def mhc_boundary_weight(
    hidden_size: int,
    hc_mult: int,
    device: torch.device,
) -> torch.Tensor | None: ...
@cache
def _mhc_shifted_post_pre_boundary() -> Any: ...
def mhc_shifted_post_pre(
    x: torch.Tensor | MoEOutput,
    residual: torch.Tensor,
    post_layer_mix: torch.Tensor,
    comb_res_mix: torch.Tensor,
    fn: torch.Tensor,
    hc_scale: torch.Tensor,
    hc_base: torch.Tensor,
    rms_eps: float,
    hc_pre_eps: float,
    hc_sinkhorn_eps: float,
    hc_post_mult_value: float,
    sinkhorn_repeat: int,
    pre_mix: torch.Tensor | None = None,
    norm_weight: torch.Tensor | None = None,
    norm_eps: float = 1e-06,
    capture_aux: bool = False,
    *,
    stream: torch.cuda.Stream | None = None,
    reduce_results: bool = False,
    boundary_weight: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
@triton.jit
def _hc_expand_kernel(
    x: Any,
    out: Any,
    numel: Any,
    H: tl.constexpr,
    N: tl.constexpr,
    STRIDE_M: tl.constexpr,
    STRIDE_H: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def hc_expand(x: torch.Tensor, hc_mult: int) -> torch.Tensor: ...

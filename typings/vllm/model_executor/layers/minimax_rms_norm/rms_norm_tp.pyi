# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import CustomOp
from vllm.triton_utils import tl, triton
logger: _VllmLogger
MINIMAX_QK_NORM_MAX_TOKEN_NUM: int
_MINIMAX_FUSED_AR_RMS_QK: Any | None
def _all_reduce_variance(var: torch.Tensor) -> torch.Tensor: ...
@triton.jit
def _minimax_qk_var_kernel(
    qkv_ptr: Any,
    var_ptr: Any,
    row_stride: Any,
    q_size: tl.constexpr,
    kv_size: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _minimax_rms_apply_kernel(
    qkv_ptr: Any,
    var_ptr: Any,
    q_w_ptr: Any,
    k_w_ptr: Any,
    q_out_ptr: Any,
    k_out_ptr: Any,
    row_stride: Any,
    q_size: tl.constexpr,
    kv_size: tl.constexpr,
    tp_world: tl.constexpr,
    eps: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def _minimax_qk_norm_tp_eager(
    qkv: torch.Tensor,
    q_weight: torch.Tensor,
    k_weight: torch.Tensor,
    q_size: int,
    kv_size: int,
    tp_world: int,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _minimax_qk_norm_tp_fallback(
    qkv: torch.Tensor,
    q_weight: torch.Tensor,
    k_weight: torch.Tensor,
    q_size: int,
    kv_size: int,
    tp_rank: int,
    tp_world: int,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _minimax_qk_norm_fusion(
    qkv: torch.Tensor,
    q_weight: torch.Tensor,
    k_weight: torch.Tensor,
    q_size: int,
    kv_size: int,
    tp_rank: int,
    tp_world: int,
    eps: float,
    workspace: torch.Tensor | None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _minimax_qk_norm_fusion_fake(
    qkv: torch.Tensor,
    q_weight: torch.Tensor,
    k_weight: torch.Tensor,
    q_size: int,
    kv_size: int,
    tp_rank: int,
    tp_world: int,
    eps: float,
    workspace: torch.Tensor | None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@CustomOp.register('minimax_text01_rmsnorm_tp')
class MiniMaxText01RMSNormTP(CustomOp):
    def __init__(
        self,
        hidden_size: int,
        eps: float = 1e-06,
        *,
        weight_shard_world_size: int | None = None,
        weight_shard_rank: int | None = None,
    ) -> None: ...
    @staticmethod
    def weight_loader(
        param: nn.Parameter,
        loaded_weight: torch.Tensor,
        shard_world_size: int | None = None,
        shard_rank: int | None = None,
    ) -> None: ...
    def _forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        x: torch.Tensor,
        residual: torch.Tensor | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    @staticmethod
    def forward_qk(
        q_norm: MiniMaxText01RMSNormTP,
        k_norm: MiniMaxText01RMSNormTP,
        q: torch.Tensor,
        k: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    @staticmethod
    def forward_qkv(
        q_norm: MiniMaxText01RMSNormTP,
        k_norm: MiniMaxText01RMSNormTP,
        qkv: torch.Tensor,
        q_size: int,
        kv_size: int,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    tp_world: int
    tp_rank: int
    weight_shard_world: int
    weight_shard_rank: int
    weight: Parameter
    variance_epsilon: float
    workspace: Tensor | None

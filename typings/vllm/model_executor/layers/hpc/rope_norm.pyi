# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device, dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import importlib.util
from enum import IntEnum
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import CustomOp
from vllm.model_executor.layers.hpc.hpc_module import HpcModule
from vllm.v1.attention.backends.hpc_attn import HpcAttnMetadata
logger: _VllmLogger
_hpc_rope_norm_instances: dict[str, HpcRopeNorm]
class QkNormPolicy(IntEnum):
    NONE = 0
    ROPE_THEN_NORM = 1
    NORM_THEN_ROPE = 2
def hpc_rope_norm_forward(qkv: torch.Tensor, output: torch.Tensor, layer_name: str) -> None: ...
@CustomOp.register('hpc_rope_norm')
class HpcRopeNorm(CustomOp, HpcModule):
    def __init__(
        self,
        num_heads: int,
        num_kv_heads: int,
        head_dim: int,
        cos_sin_cache: torch.Tensor,
        use_qk_norm: bool,
        fallback_qnorm: torch.nn.Module | None,
        fallback_knorm: torch.nn.Module | None,
        kv_cache_dtype: str,
        layer_name: str,
        qk_norm_policy: QkNormPolicy = ...,
    ) -> None: ...
    @classmethod
    def support(
        cls,
        num_heads: int,
        num_kv_heads: int,
        head_dim: int,
        kv_cache_dtype: str,
    ) -> bool: ...
    def register_layer_name(self, layer_name: str) -> None: ...
    def forward_native(self, qkv: torch.Tensor, layer_name: str) -> torch.Tensor: ...
    def forward_cuda(self, qkv: torch.Tensor, layer_name: str) -> torch.Tensor: ...
    def _kv_write_scratch(self, cache: torch.Tensor) -> torch.Tensor: ...
    @staticmethod
    def _zero_pad_last_blocks(
        key_cache: torch.Tensor,
        value_cache: torch.Tensor,
        seq_lens: torch.Tensor,
        block_table: torch.Tensor,
    ) -> None: ...
    @staticmethod
    def _scatter_kv_cache(
        cache: torch.Tensor,
        src: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> None: ...
    def _forward_impl(
        self,
        qkv: torch.Tensor,
        kv_cache: torch.Tensor,
        attn_metadata: HpcAttnMetadata,
        attn_layer: torch.nn.Module,
        output: torch.Tensor,
    ) -> None: ...
    num_heads: int
    num_kv_heads: int
    head_dim: int
    q_size: int
    kv_size: int
    fallback_qnorm: Module | None
    fallback_knorm: Module | None
    head_per_group: int
    use_fp8: bool
    qk_norm_policy: QkNormPolicy
    layer_name: str | None
    _quant_type: Any
    _kv_scratch: Tensor
    _kv_scratch_key: tuple[dtype, int, device]

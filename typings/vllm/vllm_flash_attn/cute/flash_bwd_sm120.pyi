# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.vllm_flash_attn.cute.flash_bwd import FlashAttentionBackwardSm80
class FlashAttentionBackwardSm120(FlashAttentionBackwardSm80):
    @staticmethod
    def can_implement(
        dtype: Any,
        head_dim: Any,
        head_dim_v: Any,
        m_block_size: Any,
        n_block_size: Any,
        num_stages_Q: Any,
        num_stages_dO: Any,
        num_threads: Any,
        is_causal: Any,
        V_in_regs: Any = False,
    ) -> bool: ...

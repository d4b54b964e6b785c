# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.vllm_flash_attn.cute.flash_bwd import FlashAttentionBackwardSm80
class FlashAttentionBackwardSm120(FlashAttentionBackwardSm80):
    @staticmethod
    def can_implement(dtype, head_dim, head_dim_v, m_block_size, n_block_size, num_stages_Q, num_stages_dO, num_threads, is_causal, V_in_regs=False) -> bool: ...

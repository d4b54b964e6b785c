# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.models.minimax_m3 import nvidia as nvidia
from vllm.platforms import current_platform as current_platform
from vllm.models.minimax_m3.nvidia.model import (
    MiniMaxM3SparseForCausalLM as MiniMaxM3SparseForCausalLM,
    MiniMaxM3SparseForConditionalGeneration as MiniMaxM3SparseForConditionalGeneration,
)
from vllm.models.minimax_m3.nvidia.mtp import MiniMaxM3MTP as MiniMaxM3MTP
__all__ = ['MiniMaxM3MTP', 'MiniMaxM3SparseForCausalLM', 'MiniMaxM3SparseForConditionalGeneration']

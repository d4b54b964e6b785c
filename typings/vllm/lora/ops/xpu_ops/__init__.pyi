# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.lora.ops.xpu_ops import lora_ops as lora_ops
from vllm.lora.ops.xpu_ops.lora_ops import (
    bgmv_expand as bgmv_expand,
    bgmv_expand_slice as bgmv_expand_slice,
    bgmv_shrink as bgmv_shrink,
    lora_linear as lora_linear,
)
__all__ = ['bgmv_expand', 'bgmv_expand_slice', 'bgmv_shrink', 'lora_linear']

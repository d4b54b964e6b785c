# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.model_executor.kernels.mhc import (
    aiter as aiter,
    cpu as cpu,
    flashinfer_mega as flashinfer_mega,
    tilelang as tilelang,
    torch as torch,
    triton as triton,
)
from vllm.model_executor.kernels.mhc.aiter import (
    mhc_fused_post_pre_aiter as mhc_fused_post_pre_aiter,
    mhc_fused_post_pre_delayed_rms_norm_aiter as mhc_fused_post_pre_delayed_rms_norm_aiter,
    mhc_post_aiter as mhc_post_aiter,
    mhc_pre_aiter as mhc_pre_aiter,
    mhc_pre_delayed_aiter as mhc_pre_delayed_aiter,
)
from vllm.model_executor.kernels.mhc.cpu import (
    hc_head_fused_cpu as hc_head_fused_cpu,
    mhc_post_cpu as mhc_post_cpu,
    mhc_pre_cpu as mhc_pre_cpu,
)
from vllm.model_executor.kernels.mhc.flashinfer_mega import (
    mega_mhc_supported as mega_mhc_supported,
    mhc_fused_post_pre_flashinfer_mega as mhc_fused_post_pre_flashinfer_mega,
)
from vllm.model_executor.kernels.mhc.tilelang import (
    mhc_fused_post_pre_tilelang as mhc_fused_post_pre_tilelang,
    mhc_post_tilelang as mhc_post_tilelang,
    mhc_pre_tilelang as mhc_pre_tilelang,
)
from vllm.model_executor.kernels.mhc.torch import (
    mhc_post_torch as mhc_post_torch,
    mhc_pre_delayed_torch as mhc_pre_delayed_torch,
    mhc_pre_torch as mhc_pre_torch,
)
from vllm.model_executor.kernels.mhc.triton import mhc_pre_mix_triton as mhc_pre_mix_triton
__all__ = [
    'mhc_pre_aiter',
    'mhc_pre_delayed_aiter',
    'mhc_fused_post_pre_delayed_rms_norm_aiter',
    'mhc_post_aiter',
    'mhc_fused_post_pre_aiter',
    'mhc_pre_cpu',
    'mhc_post_cpu',
    'hc_head_fused_cpu',
    'mhc_fused_post_pre_flashinfer_mega',
    'mega_mhc_supported',
    'mhc_pre_tilelang',
    'mhc_post_tilelang',
    'mhc_fused_post_pre_tilelang',
    'mhc_pre_delayed_torch',
    'mhc_pre_torch',
    'mhc_post_torch',
    'mhc_pre_mix_triton',
]

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import PluggableLayer
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['num_tokens', 'num_grids'], do_not_specialize_on_alignment=['grids_ptr'])
def _vit_mrope_setup_kernel(
    inv_freq_t_ptr: Any,
    inv_freq_h_ptr: Any,
    inv_freq_w_ptr: Any,
    cos_out_ptr: Any,
    sin_out_ptr: Any,
    cu_seqlens_ptr: Any,
    grids_ptr: Any,
    num_tokens: Any,
    num_grids: Any,
    half_t: tl.constexpr,
    half_h: tl.constexpr,
    half_w: tl.constexpr,
    spatial_merge: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
@PluggableLayer.register('vit_mrope_setup')
class VitMropeSetup(PluggableLayer):
    def forward(
        self,
        inv_freq_t: torch.Tensor,
        inv_freq_h: torch.Tensor,
        inv_freq_w: torch.Tensor,
        grid_thw: list[list[int]],
        spatial_merge_size: int,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
def vit_mrope_setup(
    inv_freq_t: torch.Tensor,
    inv_freq_h: torch.Tensor,
    inv_freq_w: torch.Tensor,
    grid_thw: list[list[int]],
    spatial_merge_size: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...

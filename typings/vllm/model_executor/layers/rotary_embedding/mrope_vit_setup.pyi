# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import PluggableLayer
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['num_tokens', 'num_grids'], do_not_specialize_on_alignment=['grids_ptr'])
def _vit_mrope_setup_kernel(inv_freq_t_ptr, inv_freq_h_ptr, inv_freq_w_ptr, cos_out_ptr, sin_out_ptr, cu_seqlens_ptr, grids_ptr, num_tokens, num_grids, half_t: tl.constexpr, half_h: tl.constexpr, half_w: tl.constexpr, spatial_merge: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_D: tl.constexpr): ...
@PluggableLayer.register('vit_mrope_setup')
class VitMropeSetup(PluggableLayer):
    def forward(self, inv_freq_t: torch.Tensor, inv_freq_h: torch.Tensor, inv_freq_w: torch.Tensor, grid_thw: list[list[int]], spatial_merge_size: int) -> tuple[torch.Tensor, torch.Tensor]: ...
def vit_mrope_setup(inv_freq_t: torch.Tensor, inv_freq_h: torch.Tensor, inv_freq_w: torch.Tensor, grid_thw: list[list[int]], spatial_merge_size: int) -> tuple[torch.Tensor, torch.Tensor]: ...

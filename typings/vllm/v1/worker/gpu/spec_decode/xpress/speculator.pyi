# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import CUDAGraphMode, VllmConfig
from vllm.v1.worker.gpu.spec_decode.dflash.speculator import DFlashSpeculator
logger: _VllmLogger
class XPressSpeculator(DFlashSpeculator):
    _speculator_name: str = ...
    def __init__(self, vllm_config: VllmConfig, device: torch.device) -> None: ...
    def load_draft_model(
        self,
        target_model: torch.nn.Module,
        target_attn_layer_names: set[str],
    ) -> torch.nn.Module: ...
    def _generate_draft(
        self,
        num_reqs: int,
        num_tokens_padded: int,
        attn_metadata: dict[str, Any] | None,
        slot_mappings: dict[str, torch.Tensor] | None,
        num_tokens_across_dp: torch.Tensor | None,
        cudagraph_runtime_mode: CUDAGraphMode = ...,
    ) -> None: ...
    def _jacobi_refine(self, num_reqs: int, head_hidden: torch.Tensor) -> None: ...
    num_jacobi_passes: int
    _anchor_idx: Tensor

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.compilation import CUDAGraphMode
from vllm.distributed.device_communicators.base_device_communicator import DeviceCommunicatorBase
from vllm.v1.worker.gpu.spec_decode.dflash.speculator import DFlashSpeculator
logger: _VllmLogger
class DSparkSpeculator(DFlashSpeculator):
    _speculator_name: str = ...
    def __init__(self, vllm_config: VllmConfig, device: torch.device) -> None: ...
    def load_model(self, target_model: torch.nn.Module) -> None: ...
    def _try_enable_sharded_sequential_sampling(self) -> None: ...
    def load_draft_model(
        self,
        target_model: torch.nn.Module,
        target_attn_layer_names: set[str],
    ) -> torch.nn.Module: ...
    def supports_batch_sharded_draft_logits(self) -> bool: ...
    def _sample_logits(
        self,
        logits: torch.Tensor,
        idx_map: torch.Tensor,
        sample_pos: torch.Tensor,
        step: int,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _markov_step(
        self,
        prev: torch.Tensor,
        draft_hidden: torch.Tensor,
        state: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def _sample_sequential(self, num_reqs: int, head_hidden: torch.Tensor) -> None: ...
    def _sample_markov_chain(
        self,
        base_logits: torch.Tensor,
        hidden: torch.Tensor,
        prev: torch.Tensor,
        idx_map: torch.Tensor,
        sample_pos: torch.Tensor,
        out_tokens: torch.Tensor,
        *,
        prev_indices: torch.Tensor | None = None,
    ) -> torch.Tensor | None: ...
    def _confidence(
        self,
        hidden: torch.Tensor,
        markov_embeds: torch.Tensor,
        shape: torch.Size,
    ) -> torch.Tensor | None: ...
    def _sample_sequential_sharded(self, num_reqs: int, head_hidden: torch.Tensor) -> None: ...
    def _sample_sequential_topk(self, num_reqs: int, head_hidden: torch.Tensor) -> None: ...
    def _generate_draft(
        self,
        num_reqs: int,
        num_tokens_padded: int,
        attn_metadata: dict[str, Any] | None,
        slot_mappings: dict[str, torch.Tensor] | None,
        num_tokens_across_dp: torch.Tensor | None,
        cudagraph_runtime_mode: CUDAGraphMode = ...,
    ) -> None: ...
    _step_cols: Tensor
    _anchor_idx: Tensor
    _d2t_scatter_index: Tensor | None
    _draft_scatter_buf: Tensor | None
    _draft_topk: int | None
    use_confidence_head: bool
    _sharded_sequential_comm: DeviceCommunicatorBase | None
    _fuse_markov_bias: bool

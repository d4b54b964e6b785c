# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.sparse import Embedding  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.worker.gpu.spec_decode.xpress.config import XPressSpeculatorConfig
from vllm.model_executor.models.qwen3_dflash import DFlashQwen3ForCausalLM, DFlashQwen3Model
logger: _VllmLogger
class XPressRefinerHead(nn.Module):
    def __init__(
        self,
        vocab_size: int,
        hidden_size: int,
        block_size: int,
        rank: int = 256,
        mlp_hidden: int = 512,
        max_num_reqs: int = 256,
        topc: int = 512,
    ) -> None: ...
    def _scratch_buffers(self, dtype: torch.dtype, device: torch.device) -> dict[Any, Any]: ...
    @torch.no_grad()
    def fold_from_raw_(self, raw_L: torch.Tensor) -> None: ...
    def hidden_cache(self, h_full: torch.Tensor) -> torch.Tensor: ...
    def _refine_latent(self, prev_ids: torch.Tensor, hcache: torch.Tensor) -> torch.Tensor: ...
    def refine_bias(self, prev_ids: torch.Tensor, hcache: torch.Tensor) -> torch.Tensor: ...
    def jacobi_refine_greedy(
        self,
        base_logits_full: torch.Tensor,
        h_full: torch.Tensor,
        anchor_ids: torch.Tensor,
        tok_am1_ids: torch.Tensor,
        num_passes: int,
        return_logits: bool = False,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    @torch.no_grad()
    def process_weights_after_loading(self) -> None: ...
    HYBRID_KEY_MAP: dict[str, str] = ...
    vocab_size: int
    hidden_size: int
    block_size: int
    rank: int
    max_num_reqs: int
    topc: int
    w1: Embedding
    down_h: Linear
    down_g: Linear
    in_proj: Linear
    mix_L: Parameter
    mlp_gate: Linear
    mlp_up: Linear
    mlp_down: Linear
    w2: Linear
    _scratch: dict[Any, Any] | None
    _fused_buf: dict[Any, Any] | None
class Qwen3XPressModel(DFlashQwen3Model):
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        start_layer_id: int = 0,
        prefix: str = '',
    ) -> None: ...
    xpress_head: XPressRefinerHead
    draft_vocab_size: Any
class Qwen3XPressForCausalLM(DFlashQwen3ForCausalLM):
    speculator_config_class = XPressSpeculatorConfig
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def get_draft_kv_cache_layer_names(self) -> list[str]: ...
    def compute_draft_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> None: ...  # type: ignore[override]

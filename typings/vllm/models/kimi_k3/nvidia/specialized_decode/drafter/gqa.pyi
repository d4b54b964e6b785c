# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.decorators import ignore_torch_compile
from vllm.config import VllmConfig
from vllm.model_executor.models.qwen3_dspark import Qwen3DSparkForCausalLM, Qwen3DSparkModel
from vllm.models.kimi_k3.nvidia.specialized_decode.drafter.linears import DraftGemm
DRAFT_ARCH: str
@ignore_torch_compile
class SpecializedQwen3DSparkModel(Qwen3DSparkModel):
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        start_layer_id: int = 0,
        prefix: str = '',
    ) -> None: ...
    def _project_context_kv_token_major(
        self,
        context_states: torch.Tensor,
        num_ctx: int,
        num_layers: int,
        num_kv_heads: int,
        head_dim: int,
    ) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        input_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    _context_kv_gemm: DraftGemm | None
    _comm: Any | None
    _tp: Any | None
    _embed: list[Any]
class SpecializedQwen3DSparkForCausalLM(Qwen3DSparkForCausalLM):
    model_cls = SpecializedQwen3DSparkModel
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def compute_draft_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def sample_sequential(self, speculator: Any, num_reqs: Any, head_hidden: Any) -> bool: ...
    def process_weights_after_loading(self) -> None: ...
def _gathered_fc(fc: Any, prefix: str) -> Any: ...
def _after_loading(model: Any) -> None: ...

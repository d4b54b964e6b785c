# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.models.qwen3_dspark import DSparkMarkovHead
from vllm.models.mistral.common.rope import MistralRotaryEmbedding
from vllm.v1.worker.gpu.spec_decode.dspark.config import DSparkSpeculatorConfig
_DSPARK_NAME_MAP: list[tuple[str, str]]
_DSPARK_PREFIX: str
def _to_draft_weight_name(ckpt_name: str) -> str: ...
def draft_attention_windows(config: Any, num_speculative_tokens: int) -> list[int | None]: ...
class MistralLarge4DSparkModel(nn.Module):
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        start_layer_id: int,
        prefix: str = '',
    ) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def combine_hidden_states(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    @torch.inference_mode()
    def precompute_and_store_context_kv(
        self,
        context_states: torch.Tensor,
        context_positions: torch.Tensor,
        context_slot_mapping: torch.Tensor | list[torch.Tensor | None] | None = None,
    ) -> None: ...
    def markov_step(
        self,
        token_ids: torch.Tensor,
        draft_hidden: torch.Tensor,
        state: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: Any
    vocab_size: Any
    block_size: Any
    embed_tokens: Module | None
    position_specific: Any
    mask_embedding: Parameter
    target_projection: ReplicatedLinear | None
    target_norm: RMSNorm
    rotary_emb: MistralRotaryEmbedding
    layers: ModuleList
    final_norm: RMSNorm
    markov_head: DSparkMarkovHead
    joint_proj: ReplicatedLinear | None
    confidence_head: Any | None
class MistralLarge4DSparkForCausalLM(nn.Module):
    speculator_config_class = DSparkSpeculatorConfig
    has_own_embed_tokens: bool = ...
    has_own_lm_head: bool = ...
    draft_id_to_target_id: Any | None = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def combine_hidden_states(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def get_draft_kv_cache_layer_names(self) -> list[str]: ...
    def get_draft_attn_causal(self) -> list[bool]: ...
    def precompute_and_store_context_kv(
        self,
        context_states: torch.Tensor,
        context_positions: torch.Tensor,
        context_slot_mapping: torch.Tensor | list[torch.Tensor | None] | None = None,
    ) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def compute_draft_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def map_draft_to_target(self, draft_ids: torch.Tensor) -> torch.Tensor: ...
    def markov_embed(self, token_ids: torch.Tensor) -> torch.Tensor: ...
    def markov_step(
        self,
        token_ids: torch.Tensor,
        draft_hidden: torch.Tensor,
        state: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def markov_bias(self, markov_embed: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    model: MistralLarge4DSparkModel
    has_recurrent_markov_head: bool
    lm_head: Module | None
    logits_processor: LogitsProcessor
    markov_logits_processor: LogitsProcessor

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from transformers.conversion_mapping import WeightTransform  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.model_executor.models.transformers.causal import CausalMixin
from vllm.model_executor.offloader import BaseOffloader
from vllm.sequence import IntermediateTensors
from transformers import PreTrainedModel  # type: ignore[attr-defined, import-not-found, import-untyped]
class MTPMixin(CausalMixin):
    def _patch_config(self) -> None: ...
    def _create_model(self) -> PreTrainedModel: ...
    def _weight_conversions(self) -> list[WeightTransform]: ...
    def _tp_plan(self) -> dict[Any, Any]: ...
    def _offloader(self) -> BaseOffloader: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        spec_step_idx: int = 0,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def compute_logits(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor | None: ...
    mtp_weights: Any
    mtp_weight_conversions: Any
    _tracks_own_embed: bool

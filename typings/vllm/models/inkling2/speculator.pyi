# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.worker.gpu.spec_decode.dspark.speculator import DSparkSpeculator
class Inkling2DSparkSpeculator(DSparkSpeculator):
    _speculator_name: str = ...
    def __init__(self, vllm_config: VllmConfig, device: torch.device) -> None: ...
    def draft_logits_spec(self, vllm_config: VllmConfig) -> tuple[torch.dtype, float]: ...
    def load_draft_model(
        self,
        target_model: nn.Module,
        target_attn_layer_names: set[str],
    ) -> nn.Module: ...
    def prepare_context_anchor(
        self,
        num_reqs: int,
        query_start_loc: torch.Tensor,
        num_rejected: torch.Tensor | None,
    ) -> None: ...
    def _sample_sequential(self, num_reqs: int, head_hidden: torch.Tensor) -> None: ...
    f_rnn: Tensor

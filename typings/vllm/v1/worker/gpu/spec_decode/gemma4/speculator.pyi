# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.worker.gpu.spec_decode.target_dependent_ar.speculator import (
    TargetDependentARSpeculator,
)
logger: _VllmLogger
def _copy_target_kv_scales(attn: nn.Module, target_attn: nn.Module) -> None: ...
class Gemma4Speculator(TargetDependentARSpeculator):
    @property
    def advance_draft_positions(self) -> bool: ...
    def load_draft_model(
        self,
        target_model: nn.Module,
        target_attn_layer_names: set[str],
    ) -> nn.Module: ...
    def _create_draft_vllm_config(self) -> VllmConfig: ...
    def _setup_gemma4_kv_sharing(
        self,
        model: nn.Module,
        target_attn_layer_names: set[str],
    ) -> None: ...
    def _share_embeddings(self, draft_model: nn.Module, target_model: nn.Module) -> None: ...

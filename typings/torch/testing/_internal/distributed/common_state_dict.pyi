# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.optim
from torch.nn.modules.sparse import Embedding
from typing import Any
import torch
import torch.nn as nn
from torch.distributed.checkpoint.state_dict import StateDictOptions
class VerifyStateDictMixin:
    def _compare_tensor(
        self,
        orig_tensor: Any,
        dist_tensor: Any,
        offload_to_cpu: Any = False,
    ) -> None: ...
    def _verify_msd(
        self,
        msd: dict[str, Any],
        dist_msd: dict[str, Any],
        options: StateDictOptions = ...,
        offload_to_cpu: Any = False,
    ) -> None: ...
    def _verify_osd(
        self,
        model: nn.Module,
        optim: torch.optim.Optimizer,
        osd: dict[str, Any],
        dist_osd: dict[str, Any],
    ) -> None: ...
    def _verify_osd_by_load(
        self,
        model: nn.Module,
        optim: torch.optim.Optimizer,
        new_optim: torch.optim.Optimizer,
        dist_osd: dict[str, Any],
    ) -> None: ...
class FusionEmbedding(nn.Module):
    def __init__(self, vocab_size: int, fusion_vocab_size: int, embed_dim: int) -> None: ...
    embedding: Embedding
    fusion_embedding: Embedding
class FusionEmbeddingWithHook(nn.Module):
    def __init__(self, vocab_size: int, fusion_vocab_size: int, embed_dim: int) -> None: ...
    def _state_dict_hook(self, destination: Any, prefix: Any, keep_vars: Any) -> None: ...
    def _load_state_dict_hook(
        self,
        state_dict: Any,
        prefix: Any,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    embedding: Embedding
    fusion_embedding: Embedding
class FusionEmbeddingWithModifier(FusionEmbeddingWithHook):
    def _fqn_modifiers(self) -> dict[str, str]: ...

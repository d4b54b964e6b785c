# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.utils.hooks import RemovableHandle  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.router.gate_linear import GateLinear
logger: _VllmLogger
_CHOSEN_LOGIT: float
_OTHER_LOGIT: float
def balanced_topk_ids(
    num_tokens: int,
    num_experts: int,
    top_k: int,
    ep_size: int,
    rng: Any,
) -> np.ndarray: ...
def zipf_topk_ids(
    num_tokens: int,
    num_experts: int,
    top_k: int,
    rng: np.random.Generator,
) -> np.ndarray: ...
def _fixture_rows(fixture: torch.Tensor, num_tokens: int) -> torch.Tensor: ...
def _moe_layers(model: torch.nn.Module) -> list[tuple[torch.nn.Module, GateLinear]]: ...
def _top_k(module: torch.nn.Module) -> int | None: ...
class RoutingFixture:
    def __init__(
        self,
        model: torch.nn.Module,
        num_tokens: int,
        dp_rank: int,
        dp_size: int,
        ep_size: int,
        seed: int,
        device: torch.device,
        mode: str,
    ) -> None: ...
    @staticmethod
    def _substitute(fixture: torch.Tensor, fired: list[int], layer: int): ...
    @staticmethod
    def _substitute_ids(fixture: torch.Tensor, index: int, fired: Any, layer: int): ...
    def check_applied(self) -> None: ...
    def remove(self) -> None: ...
    _hooks: list[RemovableHandle]
    _biases: list[tuple[Tensor, Tensor]]
    _fired: list[int]
    _layers: list[tuple[Module, GateLinear]]
def install_routing(
    runner: Any,
    requested: str,
    dummy_weights: bool,
    num_tokens: int,
    seed: int,
) -> tuple[str, RoutingFixture | None]: ...

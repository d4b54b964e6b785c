# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.forward_context import ForwardContext
from vllm.model_executor.layers.fused_moe.moe_output import MoEOutput
@dataclass(slots=True)
class ReplayBatch:
    rows: torch.Tensor
    forward_context: ForwardContext
    run_graph: Callable[..., tuple[torch.Tensor, ...]] | None = None
    num_padded: int | None = None
class DecoderReplayLayers:
    def __init__(
        self,
        window: int,
        run_layers: Callable[..., tuple[torch.Tensor, ...]],
        write_batch_kv: Callable[..., None],
        metadata_prefixes: set[str],
        first_swa_prefix: str,
        has_early_aux: Callable[[], bool] = ...,
    ) -> None: ...
    def __call__(
        self,
        hidden_states: torch.Tensor | MoEOutput,
        *states: torch.Tensor | None,
    ) -> tuple[torch.Tensor, ...]: ...
    def uses_replay_batch(self) -> bool: ...
    def graph_uses_replay_batch(self, num_tokens: int) -> bool: ...
    @eager_break_during_capture
    def _run_in_graph_break(
        self,
        hidden_states: torch.Tensor | MoEOutput,
        *states: torch.Tensor | None,
    ) -> tuple[torch.Tensor, ...]: ...
    def _run(
        self,
        hidden_states: torch.Tensor | MoEOutput,
        *states: torch.Tensor | None,
    ) -> tuple[torch.Tensor, ...]: ...
    window: int
    run_layers: Callable[..., tuple[Tensor, ...]]
    write_batch_kv: Callable[..., None]
    metadata_prefixes: set[str]
    first_swa_prefix: str
    has_early_aux: Callable[[], bool]
    replay_batch: ReplayBatch | None
    trim_threshold: int | None
    _break_outputs: list[Tensor] | None

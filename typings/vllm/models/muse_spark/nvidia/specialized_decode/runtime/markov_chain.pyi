# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.runtime.markov import FusedMarkovParams
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.draft.markov import MarkovKernels
class MarkovChain:
    def __init__(self, model: Any, speculator: Any) -> None: ...
    def run(
        self,
        speculator: Any,
        base_logits: Any,
        prev: Any,
        idx_map: Any,
        sample_pos: Any,
        out_tokens: Any,
        *,
        prev_indices: Any = None,
    ) -> torch.Tensor | None: ...
    params: FusedMarkovParams
    model: Any
    steps: Any
    embeds: Tensor
    anchor_idx: Tensor
    argmax: Tensor
    maximum: Tensor
    arrivals: Tensor
    packets: Tensor
    kernels: MarkovKernels
def build_markov_chain(model: Any, speculator: Any) -> MarkovChain | None: ...

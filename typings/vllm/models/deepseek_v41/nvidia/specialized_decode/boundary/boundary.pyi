# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.moe_output import MoEOutput
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.models.deepseek_v41.nvidia.model import DeepseekV4DecoderLayer
from vllm.models.deepseek_v41.nvidia.specialized_decode.boundary.all_reduce import BoundaryAllReduce
@dataclass(slots=True)
class BoundaryState:
    residual: torch.Tensor
    post: torch.Tensor
    comb: torch.Tensor
    pre: torch.Tensor
    pending: torch.Tensor | MoEOutput | None = None
def empty_quantized_layer_input(
    num_tokens: int,
    hidden_size: int,
    device: torch.device,
) -> QuantizedActivation: ...
class Boundaries:
    def __init__(self, all_reduce: BoundaryAllReduce, mhc_stream: torch.cuda.Stream) -> None: ...
    def first(
        self,
        layer: DeepseekV4DecoderLayer,
        x: torch.Tensor,
        streams: torch.Tensor | None = None,
    ) -> tuple[BoundaryState, torch.Tensor]: ...
    def pre(
        self,
        layer: DeepseekV4DecoderLayer,
        residual: torch.Tensor,
        state: BoundaryState,
    ) -> tuple[BoundaryState, torch.Tensor]: ...
    def sublayer(
        self,
        layer: DeepseekV4DecoderLayer,
        ffn: bool,
        state: BoundaryState,
        *,
        quantize: bool = False,
        capture_aux: bool = False,
    ) -> tuple[BoundaryState, torch.Tensor, QuantizedActivation | None, torch.Tensor | None]: ...
    def post_only(self, state: BoundaryState, fuse_partial: bool = False) -> torch.Tensor: ...
    def join(self) -> None: ...
    def _pre(
        self,
        layer: DeepseekV4DecoderLayer,
        residual: torch.Tensor,
        fn: torch.Tensor,
        pre_mix: torch.Tensor | None,
        x: torch.Tensor | None,
    ) -> tuple[BoundaryState, torch.Tensor]: ...
    def _reduce(
        self,
        state: BoundaryState,
        pre: torch.Tensor | None,
        norm: RMSNorm | None,
        mxfp8_out: tuple[torch.Tensor, torch.Tensor] | None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    all_reduce: BoundaryAllReduce
    mhc_stream: Stream

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from vllm.models.deepseek_v41.nvidia.specialized_decode.boundary.all_reduce import BoundaryAllReduce
from vllm.models.deepseek_v41.nvidia.specialized_decode.boundary.boundary import Boundaries
from typing import NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.sparse_mla import (
    SparseIndexTables,
    SparseMlaDecode,
)
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.step import AttentionStep
from vllm.models.deepseek_v41.nvidia.specialized_decode.moe.step import MoEStep
from vllm.models.deepseek_v41.nvidia.specialized_decode.runtime.decode import (
    DecodeStep,
    SpecializedDecode,
)
from vllm.models.deepseek_v41.nvidia.dspark import DSparkDeepseekV4Model
from vllm.models.deepseek_v41.nvidia.model import DeepseekV4DecoderLayer
logger: _VllmLogger
def check_low_batch_graph(vllm_config: VllmConfig) -> None: ...
class DraftLayerPlan(NamedTuple):
    layer: DeepseekV4DecoderLayer
    attention: AttentionStep
    moe: MoEStep
class DraftDecode:
    embedding: None = None
    def __init__(self, target: SpecializedDecode, backbone: DSparkDeepseekV4Model) -> None: ...
    def plan(self, positions: torch.Tensor) -> DecodeStep | None: ...
    def run(
        self,
        step: DecodeStep,
        x: torch.Tensor,
        positions: torch.Tensor,
        input_ids: torch.Tensor | None,
        engram_hashes: torch.Tensor | None = None,
        engram_mask: torch.Tensor | None = None,
        streams: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    backbone: DSparkDeepseekV4Model
    mhc_stream: Stream
    all_reduce: BoundaryAllReduce
    boundaries: Boundaries
    tables: SparseIndexTables
    mla: SparseMlaDecode
    plans: list[DraftLayerPlan]
    _swa_prefixes: list[str]

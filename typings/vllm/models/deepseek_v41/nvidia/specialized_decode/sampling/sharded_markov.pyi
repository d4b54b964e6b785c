# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device, dtype  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Callable
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from torch.distributed import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from vllm.v1.worker.gpu.spec_decode.dspark.speculator import DSparkSpeculator
from vllm.models.deepseek_v41.nvidia.dspark import DSparkDeepseekV4ForCausalLM
from vllm.models.deepseek_v41.nvidia.ops.fused_markov import FusedMarkovSampler
from vllm.triton_utils import tl, triton
logger: _VllmLogger
RANK_DIM: int
WARPS: int
MAX_STEPS: int
MAX_RANKS: int
MAX_ROWS: int
MAX_VOCAB: int
STAGING_OFFSET: int
CONTROL_WORDS: int
NOISE_BLOCK: int
DTYPES: tuple[dtype, dtype]
@triton.jit
def _shard_noise_kernel(
    noise_ptr: Any,
    idx_mapping_ptr: Any,
    sample_pos_ptr: Any,
    seeds_ptr: Any,
    vocab_offset: Any,
    vocab_local: Any,
    num_steps: Any,
    BLOCK: tl.constexpr,
) -> None: ...
@cache
def _kernel(
    device_index: int,
    steps: int,
    base_dtype: torch.dtype,
    cache_dtype: torch.dtype,
) -> Any: ...
def _all_ranks_true(group: ProcessGroup | None, value: bool) -> bool: ...
def unsupported_reason(
    world: int,
    vocab_size: int,
    num_steps: int,
    embed_weight: torch.Tensor,
    head_weight: torch.Tensor,
    cache_dtype: torch.dtype,
) -> str | None: ...
class DSparkShardedMarkovSampler:
    def __init__(
        self,
        embed_weight: torch.Tensor,
        head_weight: torch.Tensor,
        vocab_size: int,
        num_steps: int,
        cache_dtype: torch.dtype,
        group: ProcessGroup | None,
        max_num_reqs: int,
        timeout_ms: int = 0,
    ) -> None: ...
    def _allocate_peer_buffer(self, size: int) -> tuple[torch.Tensor, list[int]]: ...
    def supports_batch(self, num_reqs: int) -> bool: ...
    def supports(self, num_reqs: int, base_logits: torch.Tensor) -> bool: ...
    def accepts_shard(self, shard: tuple[int, int] | None) -> bool: ...
    def fork_noise(
        self,
        idx_mapping: torch.Tensor,
        sample_pos: torch.Tensor,
        seeds: torch.Tensor,
    ) -> None: ...
    def join_noise(self) -> None: ...
    def sample(
        self,
        base_logits: torch.Tensor,
        input_ids: torch.Tensor,
        query_per_row: int,
        idx_mapping: torch.Tensor,
        temperature: torch.Tensor,
        logits_cache: torch.Tensor,
        draft_tokens: torch.Tensor,
    ) -> None: ...
    group: ProcessGroup | None
    rank: int
    world: int
    device: _torch__C_device
    vocab_size: int
    num_steps: int
    cache_dtype: dtype
    timeout_ns: int
    vocab_local: int
    vocab_offset: int
    embed_weight: Tensor
    head_shard: Tensor
    ctas: int | Any
    max_rows: int
    noise: Tensor
    control: Tensor
    device_index: int
    _peer_buffer: Tensor
    peers: Tensor
    _noise_stream: Stream
    _handle: _SymmetricMemory
def make_sharded_sampler(
    embed_weight: torch.Tensor,
    head_weight: torch.Tensor | None,
    vocab_size: int,
    num_steps: int,
    cache_dtype: torch.dtype,
    group: ProcessGroup | None,
    max_num_reqs: int,
) -> DSparkShardedMarkovSampler | None: ...
class ShardedMarkovSampling:
    def __init__(
        self,
        sharded: DSparkShardedMarkovSampler,
        fallback: Callable[[DSparkSpeculator, int, torch.Tensor], bool],
        local_logits: bool,
    ) -> None: ...
    def __call__(
        self,
        spec: DSparkSpeculator,
        num_reqs: int,
        head_hidden: torch.Tensor,
    ) -> bool: ...
    sharded: DSparkShardedMarkovSampler
    fallback: Callable[[DSparkSpeculator, int, Tensor], bool]
    local_logits: bool
def build_sharded_markov_sampling(
    model: DSparkDeepseekV4ForCausalLM,
    fused: FusedMarkovSampler,
) -> FusedMarkovSampler | ShardedMarkovSampling: ...

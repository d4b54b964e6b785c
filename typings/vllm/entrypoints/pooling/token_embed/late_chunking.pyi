# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from vllm.config import VllmConfig
from vllm.outputs import LateChunkingMetadata, PoolingRequestOutput
from vllm.renderers import TokenizeParams
from vllm.entrypoints.pooling.types import AnyRenderParam
def prepare_late_chunking_input(
    config: VllmConfig,
    render_params: AnyRenderParam,
) -> tuple[str, TokenizeParams]: ...
def build_late_chunking_metadata(
    text: str,
    num_tokens: int,
    offsets: Sequence[tuple[int, int]] | None,
    chunk_size: int,
) -> LateChunkingMetadata: ...
def attach_late_chunking_metadata(
    output: PoolingRequestOutput,
    metadata: LateChunkingMetadata,
) -> None: ...

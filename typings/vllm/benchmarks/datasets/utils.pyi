# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
import numpy as np
from vllm.tokenizers import TokenizerLike
logger: Logger
RangeRatio = float | dict[str, float]
def _resolve_range_ratios(range_ratio: RangeRatio) -> tuple[float, float]: ...
def get_sampling_params(
    rng: np.random.Generator,
    num_requests: int,
    range_ratio: RangeRatio,
    input_len: int,
    output_len: int,
    tokenizer: TokenizerLike,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]: ...

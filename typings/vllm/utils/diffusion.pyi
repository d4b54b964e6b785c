# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.sampling_params import SamplingParams
def validate_diffusion_sampling_params(
    params: SamplingParams,
    *,
    canvas_length: int | None,
    vocab_size: int,
) -> None: ...

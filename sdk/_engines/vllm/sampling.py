"""A generation's `SamplingParams`."""

from vllm import SamplingParams
from vllm.sampling_params import RequestOutputKind, StructuredOutputsParams

from sdk._engines.interface import TokenRequest
from sdk._types.errors import InvalidRequestError


def sampling_params(request: TokenRequest, logprobs: int | None) -> SamplingParams:
    """The engine may need `logprobs` that the request did not ask for."""
    sampling, grammar = request.sampling, None
    if request.constraint is not None:
        grammar = StructuredOutputsParams(grammar=request.constraint.source)
        if request.logprobs is not None:
            raise InvalidRequestError(
                "vLLM takes log-probabilities after a grammar's mask, so it cannot honour "
                "logprobs with output= or an enforced tool_choice; leave one of them out"
            )
    return SamplingParams(
        max_tokens=request.max_tokens,
        logit_bias=sampling.logit_bias or None,
        min_tokens=sampling.min_tokens,
        repetition_penalty=sampling.repetition_penalty,
        frequency_penalty=sampling.frequency_penalty,
        presence_penalty=sampling.presence_penalty,
        temperature=sampling.temperature,
        min_p=sampling.min_p,
        top_k=sampling.top_k,
        top_p=sampling.top_p,
        # One seed in a batch turns off the fused sampler for all of it.
        seed=sampling.seed if request.is_seeded and sampling.temperature else None,
        logprobs=logprobs,
        ignore_eos=True,
        stop_token_ids=sorted(request.stop_tokens),
        structured_outputs=grammar,
        detokenize=False,
        output_kind=RequestOutputKind.DELTA,
    )

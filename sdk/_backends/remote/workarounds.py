"""Other ways to ask for the same thing, and the refusals that call for them. No I/O.

None drops an option of the caller's: a server that cannot honour one still gives its error.
"""

import enum
import re

from sdk._types.errors import ContextLengthError, SDKError, ServerError

DEFAULT_MAX_TOKENS = 4096


class Workaround(enum.Enum):
    """Each value matches a refusal that it may answer. They are tried in this order."""

    MAX_COMPLETION_TOKENS = r"(unsupported|not supported|\buse\b).*max_completion_tokens"
    NO_DEFAULT_LENGTH = rf"max_(new_)?tokens|\b{DEFAULT_MAX_TOKENS} (in the|output)"
    NO_REASONING_CONTENT = r"reasoning_content"
    NO_REASONING = r"""['"`.]reasoning\b|\breasoning(['"`:]| is )|(field|property) reasoning\b"""
    NO_EXTRA_CONTENT = r"extra_content"
    NO_STREAM_OPTIONS = r"stream_options"
    RANDOM_SEED = r"\bseed: extra inputs"
    TOP_K_MINUS_ONE = r"top_k.*(-1|at least|must|greater)"
    ONE_REQUIRED_TOOL = r"tool_choice"
    NO_STRICT = r"strict|schema|response_format|additionalProperties"


FOR_ONE_CALL = frozenset({Workaround.NO_DEFAULT_LENGTH, Workaround.NO_STRICT})
"""These depend on the prompt or the schema, so they say nothing about the next call."""


def suggested_by(error: SDKError) -> list[Workaround]:
    if isinstance(error, ContextLengthError):
        candidates = [Workaround.NO_DEFAULT_LENGTH]
    elif _is_refusal(error):
        candidates = list(Workaround)
    else:
        return []
    return [each for each in candidates if re.search(each.value, str(error), re.IGNORECASE)]


def means_length(error: SDKError) -> bool:
    """OpenAI's answer when hidden reasoning has used all of a small `max_tokens`."""
    return _is_refusal(error) and "max_tokens or model output limit was reached" in str(error)


def _is_refusal(error: SDKError) -> bool:
    is_reported = error.code == "reported_with_200"
    return isinstance(error, ServerError) and (error.status in (400, 422) or is_reported)

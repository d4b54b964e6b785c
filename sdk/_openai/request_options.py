"""The fields of a request's body that are options of the SDK's, for a server or a request file."""

from collections.abc import Mapping

from sdk._openai.request_body import read_tool_choice, shaped
from sdk._types.errors import InvalidRequestError
from sdk._types.options import CallOptions

_OTHERWISE = ("adapter", "template_args", "timeout", "extra_body")
"""The options that a body has by another name, or not at all."""
_SAME = [name for name in CallOptions.__annotations__ if name not in _OTHERWISE]
OPTIONS = {name: name for name in (*_SAME, "tools", "tool_choice")} | {
    "chat_template_kwargs": "template_args"
}
LABELS = ("user", "metadata", "safety_identifier", "prompt_cache_key")
"""They have no effect on the answer."""


def given_fields(body: Mapping[str, object], *, raw: bool) -> dict[str, object]:
    """Those that are set, with the SDK's names and values in place of OpenAI's."""
    fields = {name: value for name, value in body.items() if value is not None}
    # Data frames write 10 as 10.0, which servers take.
    fields |= {n: int(v) for n, v in fields.items() if isinstance(v, float) and v.is_integer()}
    limit = fields.pop("max_completion_tokens", None)
    if limit is not None and fields.setdefault("max_tokens", limit) != limit:
        raise InvalidRequestError("max_tokens and max_completion_tokens differ; give one of them")
    if fields.get("top_k") == -1:  # vLLM's word for off.
        fields["top_k"] = 0
    if isinstance(choice := fields.get("tool_choice"), dict):
        fields["tool_choice"] = read_tool_choice(choice)
    if not raw:
        alternatives = fields.pop("top_logprobs", 0)
        if shaped(fields.pop("logprobs", False), bool, "logprobs"):
            fields["logprobs"] = alternatives
        elif alternatives:
            raise InvalidRequestError('top_logprobs needs "logprobs": true')
    return fields

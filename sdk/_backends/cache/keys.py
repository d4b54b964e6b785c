"""What makes two requests the same, and whether they get the same answer. No I/O."""

import functools
import hashlib
import json
import re
from collections.abc import Mapping

from msgspec import Struct, structs

from sdk._backends.protocol import Work
from sdk._types.request import Request

# Every other field is in the key, so a new one cannot be forgotten.
_SHAPE_NO_ANSWER = ("timeout", "group", "shares_prompt", "streams_calls")
_IMAGE = re.compile(r'"url":"(data:[^"\\]*)"')


def request_text(work: Work) -> str:
    """JSON, in which a dict keeps its order: that of a schema's properties changes an answer."""
    kind = "generate" if isinstance(work, Request) else work.needs
    text = json.dumps({kind: work}, default=_set_fields, separators=(",", ":"))
    return _IMAGE.sub(lambda match: f'"url":{{"sha256":"{digest(match[1])}"}}', text)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def is_repeatable(work: Work, applied: Mapping[str, float]) -> bool:
    """`applied` is the sampling that the engine says it used. A server says none."""
    request = _request_of(work)
    if request is not None and _links_to_content(request):
        return False
    if not isinstance(work, Request):
        return True
    options = {"seed": work.seed, **work.sampling, **applied, **work.extra_body}
    seed = options["seed"]  # To llama.cpp's server, -1 is random.
    return options.get("temperature") == 0 or (isinstance(seed, int) and seed >= 0)


def takes_todays_date(work: Work) -> bool:
    """It goes through a chat template, and does not give the date under Llama's name for it."""
    request = _request_of(work)
    if request is None or isinstance(request.prompt, str):
        return False
    return "date_string" not in request.template_args


def has_images(work: Work) -> bool:
    request = _request_of(work)
    return request is not None and any(_images(request))


def _request_of(work: Work) -> Request | None:
    return work if isinstance(work, Request) else getattr(work, "request", None)


def _links_to_content(request: Request) -> bool:
    """What a server fetches from an address may change."""
    images = _images(request)
    urls = (image.get("url") if isinstance(image, dict) else image for image in images)
    return not all(isinstance(url, str) and url.startswith("data:") for url in urls)


def _images(request: Request) -> list[object]:
    turns = [] if isinstance(request.prompt, str) else request.prompt
    parts = (part for turn in turns if isinstance(turn.content, list) for part in turn.content)
    return [part.get("image_url") for part in parts if part["type"] != "text"]


def _set_fields(value: Struct) -> dict[str, object]:
    """Those at their defaults are left out, so that a new field leaves the old keys as they are."""
    fields = {}
    for name, default in _defaults(type(value)):
        if (given := getattr(value, name)) != default:
            is_numbers = name in ("sampling", "logit_bias")
            fields[name] = (
                {key: float(given[key]) for key in sorted(given)} if is_numbers else given
            )
    return fields


@functools.cache
def _defaults(kind: type[Struct]) -> list[tuple[str, object]]:
    return sorted(
        (each.name, each.default_factory() if callable(each.default_factory) else each.default)
        for each in structs.fields(kind)
        if each.name not in _SHAPE_NO_ANSWER
    )

"""One layer has several names: in each engine, and in a model's multimodal and text-only forms."""

import re
from collections.abc import Collection, Iterable

ENCODER = re.compile(
    r"(^|\.)(vision_tower|vision_model|visual|audio_tower|embed_vision|embed_audio"
    r"|multi_modal_projector|mm_projector|connector)\."
)
"""Finds the layers that read only images or sound."""

_WRAPPERS = re.compile(r"^((model|language_model|text_model|transformer)\.)+")


def match_names(names: Iterable[str], known: Collection[str]) -> dict[str, str]:
    """For each name, the known one that is the same, or else the only one that it can mean."""
    meanings: dict[str, list[str]] = {}
    for name in known:
        meanings.setdefault(_WRAPPERS.sub("", name), []).append(name)
    found = {n: [n] if n in known else meanings.get(_WRAPPERS.sub("", n), []) for n in names}
    return {name: others[0] for name, others in found.items() if len(others) == 1}

"""RoPE settings that transformers applies, and vLLM would ignore."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from sdk._engines.rope import Rope
from sdk._types.errors import ModelLoadError


def require_applied(ropes: Sequence[Rope]) -> None:
    for rope in ropes:
        plain = replace(rope, factor=None, attention_factor=None)
        if rope.rope_type == "longrope" and not math.isclose(rope.scale, plain.scale, rel_tol=1e-4):
            key = "factor" if rope.attention_factor is None else "attention_factor"
        elif rope.rotates_halves:
            key = "rope_interleave"
        elif rope.rope_type == "proportional" and rope.factor not in (None, 1):
            key = "factor"
        else:
            continue
        raise ModelLoadError(
            f'vLLM ignores {key} in RoPE settings of the type "{rope.rope_type}", so it would give '
            'other answers than transformers; use engine="torch"'
        )

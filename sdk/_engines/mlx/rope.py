"""Hold mlx-lm's rotary embeddings to transformers' reading of the config.

Many of its models ignore RoPE scaling. The others ignore some of its keys, and take LongRoPE's long
factors at every length.
"""

import re
from collections.abc import Sequence

import mlx.core as mx
import mlx.nn as nn
from mlx.utils import tree_unflatten
from mlx_lm.models import rope_utils

from sdk._engines.rope import Rope
from sdk._types.errors import ModelLoadError

_SCALED = (rope_utils.YarnRoPE, rope_utils.SuScaledRoPE, rope_utils.Llama3RoPE)
# Up to `Rope.fixed_length`, and for text, these change no frequency.
_PLAIN = ("default", "mrope", "dynamic")


class ScaledRope(nn.Module):
    def __init__(self, rope: Rope, dims: int, theta: float, *, traditional: bool) -> None:
        super().__init__()
        slowdowns = rope.slowdowns(dims, theta)
        if slowdowns is None or len(slowdowns) != dims // 2:
            raise _refusal(rope)
        self._periods = mx.array([s * theta ** (2 * n / dims) for n, s in enumerate(slowdowns)])
        self._dims, self._scale, self._traditional = dims, rope.scale, traditional

    def __call__(self, x: mx.array, offset: int | mx.array = 0) -> mx.array:
        if self._scale != 1:
            x = x.at[..., : self._dims].multiply(self._scale)
        return mx.fast.rope(
            x,
            self._dims,
            traditional=self._traditional,
            base=None,
            scale=1.0,
            offset=offset,
            freqs=self._periods,
        )


def apply(model: nn.Module, ropes: Sequence[Rope], layer_types: Sequence[str]) -> None:
    if any(rope.rotates_halves for rope in ropes):
        raise ModelLoadError('mlx-lm ignores this model\'s rope_interleave; use engine="torch"')
    modules: dict[str, nn.Module] = dict(model.named_modules())
    rotary = {name: m for name, m in modules.items() if name.endswith(("rope", "rotary_emb"))}
    rotary |= {name: m for name, m in modules.items() if isinstance(m, (nn.RoPE, *_SCALED))}
    if layer_types and len(ropes) > 1:
        by_type = {rope.layer_type: rope for rope in ropes}
        for name, own in rotary.items():
            layer = re.search(r"layers\.(\d+)\.", name)
            if layer and (rope := by_type.get(layer_types[int(layer[1])])) and _is_usual(own):
                _hold(model, name, own, rope, rope.rope_theta or _own_theta(modules))
        return
    scaled = {name: m for name, m in rotary.items() if not _is_plain(m)}
    wanted = [rope for rope in ropes if rope.rope_type not in _PLAIN]
    for rope in wanted:
        if not scaled and (rope.layer_type or not rotary):
            raise _refusal(rope)
        theta = rope.rope_theta or _own_theta(modules)
        # A family with a class of its own, or with several scalings, has code for its settings.
        for name, own in (scaled or rotary).items() if len(wanted) == 1 else ():
            if _is_usual(own):
                _hold(model, name, own, rope, theta)
            elif type(own).__name__ == "DeepseekV2YarnRotaryEmbedding" and (
                rope.rope_type != "yarn" or rope.attention_factor or not rope.truncate
            ):
                raise _refusal(rope)


def _hold(model: nn.Module, name: str, own: nn.Module, rope: Rope, theta: float) -> None:
    """Replace `own`, unless it does what `rope` says."""
    if rope.rope_type in _PLAIN:
        rope = Rope(rope_type="linear", factor=1)
    dims = own.dim if isinstance(own, rope_utils.SuScaledRoPE) else own.dims
    if not _is_plain(own) and rope.slowdowns(dims, theta) is None:
        return  # A type that only mlx-lm knows.
    right = ScaledRope(rope, dims, theta, traditional=getattr(own, "traditional", False))
    probe = mx.ones((1, 1, 1, dims))
    if not mx.allclose(own(probe, offset=64), right(probe, offset=64), atol=2e-5):
        model.update_modules(tree_unflatten([(name, right)]))


def _is_usual(module: nn.Module) -> bool:
    return isinstance(module, (nn.RoPE, *_SCALED))


def _is_plain(module: nn.Module) -> bool:
    return isinstance(module, nn.RoPE) and module.scale == 1


def _own_theta(modules: dict[str, nn.Module]) -> float:
    """The family's default, for a config that states none."""
    stated = (getattr(getattr(m, "args", None), "rope_theta", None) for m in modules.values())
    return next(filter(None, stated), 10_000.0)


def _refusal(rope: Rope) -> ModelLoadError:
    return ModelLoadError(
        f"mlx-lm cannot apply this model's RoPE scaling, of the type {rope.rope_type!r}; "
        'use engine="torch"'
    )

"""Where to take snapshots of the layers that cannot be cut back to an earlier token.

A recurrent state, or a sliding window that has filled, holds for one position only. A prompt can
resume only where a snapshot was taken, so one is taken wherever a later prompt is likely to branch:

- shortly before the prompt's end, as a chat template may rewrite how the last answer began
- where the prompt parted from an earlier one, such as after a shared system prompt
- after the last image, for another question about it
- at the answer's end, for a template that keeps it as it was
"""

from sdk._engines.interface import Images
from sdk._engines.prefix_cache import MIN_PREFIX_TOKENS

HEADER_TOKENS = 16
"""How much of a prompt's end the next turn may change: a template drops its opened reasoning."""


def snapshot_positions(
    reused: int, shared: int, likely_branch: int, images: Images | None = None
) -> list[int]:
    """In order, for a prompt that resumes at `reused`, and matches a cached one up to `shared`."""
    positions = {n for n in (shared, likely_branch) if n >= reused + MIN_PREFIX_TOKENS}
    if images is not None:
        positions = {*map(images.outside, positions), images.spans[-1].end}
    return sorted(n for n in positions if n > reused and n >= MIN_PREFIX_TOKENS)

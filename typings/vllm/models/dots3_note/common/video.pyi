# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import random
from dataclasses import dataclass
from typing import Literal
import numpy as np
from PIL import Image  # type: ignore[attr-defined, import-not-found, import-untyped]
_ALIGN: int
_MIN_FRAMES: int
_PF_FLOOR: int
_PF_CEIL: int
_FPS_CAP: float
_FPS_MIN: float
_FRAME_OVERHEAD: int
_BUDGET_OVERHEAD: int
_INTERLEAVE_MIN_SECONDS: float
_AUDIO_SAMPLE_RATE: int
_AUDIO_SAMPLES_PER_TOKEN: int
_AUDIO_CHUNK_SECONDS: int
@dataclass(frozen=True, slots=True)
class Dots3NoteVideoPart:
    kind: Literal['text', 'image', 'audio']
    value: str | Image.Image | np.ndarray
def _token_len(tokenizer: Any, text: str) -> int: ...
def _compute_target_size(
    orig_h: int,
    orig_w: int,
    min_pixels: int,
    max_pixels: int,
) -> tuple[int, int]: ...
def _real_patches_at(orig_h: int, orig_w: int, patch_cap: int) -> int: ...
def _frame_hard_cap(seq_length: int) -> int: ...
def _solve_degrade(
    visual_budget: int,
    duration: float,
    orig_h: int,
    orig_w: int,
    orig_fps: float,
    seq_length: int,
) -> tuple[int, int]: ...
def _audio_tokens(duration: float, sample_rate: int) -> int: ...
def _decode_audio(video_bytes: bytes, sample_rate: int) -> tuple[np.ndarray | None, float]: ...
def _open_video(video_bytes: bytes) -> Any: ...
def _jpeg_roundtrip(image: Image.Image, quality: int) -> Image.Image: ...
def _decode_frames(
    video_bytes: bytes,
    visual_budget: int,
    seq_length: int,
    jpeg_quality: int,
) -> tuple[list[tuple[float, Image.Image]], float]: ...
def _decoded_frames(video: Any) -> tuple[np.ndarray, float]: ...
def _prepare_decoded_frames(
    video: Any,
    visual_budget: int,
    seq_length: int,
    jpeg_quality: int,
) -> tuple[list[tuple[float, Image.Image]], float]: ...
def _format_timestamp(seconds: float) -> str: ...
def _group_bounds(num_frames: int, duration: float, mode: str, rng: random.Random) -> list[int]: ...
def preprocess_dots3_note_video(
    video: Any,
    *,
    tokenizer: Any,
    question: str,
    seq: int,
    output_reserve: int | None = None,
    audio_cap: float = 1.0,
    audio_sample_rate: int = ...,
    k_mode: str = 'eval_ek',
    max_new_tokens: int = 0,
) -> list[Dots3NoteVideoPart]: ...

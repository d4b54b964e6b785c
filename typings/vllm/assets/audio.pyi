# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import urljoin
import numpy.typing as npt
ASSET_DIR: str
AudioAssetName = Literal['winning_call', 'mary_had_lamb', 'azacinto_foscolo']
@dataclass(frozen=True)
class AudioAsset:
    name: AudioAssetName
    @property
    def filename(self) -> str: ...
    @property
    def audio_and_sample_rate(self) -> tuple[npt.NDArray, float]: ...
    def get_local_path(self) -> Path: ...
    @property
    def url(self) -> str: ...

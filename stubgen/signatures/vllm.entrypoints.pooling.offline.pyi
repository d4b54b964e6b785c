from collections.abc import Sequence
from typing import Any

class PoolingOfflineMixin:
    def embed(self) -> list[EmbeddingRequestOutput] | Any: ...
    def score(
        self, data_1: ScoreInput | Sequence[ScoreInput], data_2: ScoreInput | Sequence[ScoreInput]
    ): ...

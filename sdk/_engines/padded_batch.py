"""An encoder's inputs as arrays, and what each way of pooling takes from their states."""

import numpy as np
from numpy.typing import NDArray

from sdk._engines.pooling import PoolingInput, PoolingMode


class PaddedBatch:
    """Each array has a row for each input, which is padded on the right."""

    def __init__(self, inputs: list[PoolingInput], pad: int) -> None:
        lengths = [len(each.tokens) for each in inputs]
        places = np.arange(width := max(lengths))
        self.tokens = np.full((len(inputs), width), pad, np.int64)
        for row, each in zip(self.tokens, inputs, strict=True):
            row[: len(each.tokens)] = each.tokens
        mask = places < np.c_[lengths]
        self.pooled: NDArray[np.bool_] = mask & (places >= np.c_[[e.skipped for e in inputs]])
        self.arguments = {"input_ids": self.tokens, "attention_mask": mask.astype(np.int64)}
        """By the names that transformers and mlx-vlm give them."""
        if any(each.second_segment for each in inputs):
            starts = np.c_[[each.second_segment or width for each in inputs]]
            self.arguments["token_type_ids"] = (mask & (places >= starts)).astype(np.int64)

    def weights(self, mode: PoolingMode) -> NDArray[np.float32]:
        """Every mode but `max` is a weighted sum: these, times the states."""
        assert mode != "max"
        numbers = np.arange(1, self.pooled.shape[1] + 1)
        if mode in ("cls", "lasttoken"):
            chosen = (self.pooled if mode == "cls" else numbers * self.pooled).argmax(1)
            weights = numbers == np.c_[chosen + 1]
        else:
            weights = numbers * self.pooled if mode == "weightedmean" else self.pooled
            total = weights.sum(1, keepdims=True)
            weights = weights / (np.sqrt(total) if mode == "mean_sqrt_len_tokens" else total)
        return np.asarray(weights[:, None], np.float32)

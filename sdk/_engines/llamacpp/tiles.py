"""Where a prompt's images lie, and the positions that its tokens have because of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sdk._engines.interface import Images

Embeddings: TypeAlias = NDArray[np.float32]
Positions: TypeAlias = NDArray[np.int32]

TILES = "tiles"
"""The name of an `ImageTiles` among an image's inputs."""


class EncoderError(Exception):
    """The vision encoder failed on one tile, and nothing else is harmed."""


@dataclass(frozen=True, eq=False)
class Tile:
    """What the vision encoder takes at once: a part of an image, or all of it."""

    length: int
    num_positions: int
    """With M-RoPE, fewer than its tokens."""
    is_causal: bool
    """If not, its tokens attend to each other both ways, so they must run in one batch."""
    encode: Callable[[], Embeddings]
    """A row for each token. Raises `EncoderError`."""
    positions: Callable[[int], Positions]
    """Each token's time, row, column and a fourth, for a tile that starts at this position."""


class ImageTiles(NamedTuple):
    tiles: list[Tile]
    filler: int
    """The token that holds the place of each of their embeddings in the prompt."""
    nbytes: int


class PlacedTile(NamedTuple):
    start: int
    end: int
    tile: Tile


class TileLayout:
    """One sequence's tiles. llama.cpp cuts and shares cells by position, and not by count."""

    def __init__(self, tokens: Sequence[int], images: Images | None) -> None:
        self.tiles: list[PlacedTile] = []
        for span in images.spans if images else ():
            image = span.inputs[TILES]
            assert isinstance(image, ImageTiles)
            places = [n for n in range(span.start, span.end) if tokens[n] == image.filler]
            # From the end, as the filler may also be the mark that opens the image.
            index = len(places) - sum(tile.length for tile in image.tiles)
            for tile in image.tiles:
                self.tiles.append(PlacedTile(places[index], places[index] + tile.length, tile))
                index += tile.length
        self.encoded: Embeddings | None = None
        """Of the tile that is being prefilled."""

    def position(self, index: int) -> int:
        """Of a token of text, or of a tile's first."""
        before = (placed.tile for placed in self.tiles if placed.end <= index)
        return index - sum(tile.length - tile.num_positions for tile in before)

    def next_tile(self, index: int) -> PlacedTile | None:
        """The one that holds this token, or else the first after it."""
        return next((placed for placed in self.tiles if index < placed.end), None)

    def outside(self, length: int) -> int:
        """The length, or the start of the tile that it would cut."""
        placed = self.next_tile(length)
        return min(length, placed.start) if placed else length

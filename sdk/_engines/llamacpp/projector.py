"""A model's vision encoder, its `mmproj` file, which llama.cpp's library mtmd runs."""

import ctypes
import functools
import os
import weakref
from pathlib import Path

import llama_cpp
import numpy as np
from llama_cpp import mtmd_cpp as mtmd

from sdk._engines.llamacpp import log
from sdk._engines.llamacpp.context import FLASH_ATTENTION, ProjectorSettings
from sdk._engines.llamacpp.model import REDOWNLOAD
from sdk._engines.llamacpp.tiles import Embeddings, EncoderError, Positions, Tile
from sdk._types.errors import InvalidRequestError

mtmd.mtmd_helper_log_set(log.callback, ctypes.c_void_p())


class Projector:
    """It holds the file's weights. One thread may `split` while another encodes."""

    def __init__(self, path: Path, settings: ProjectorSettings, min_tokens: int | None) -> None:
        """`min_tokens` replaces mtmd's least size of an image."""
        model, threads, flash_attn = settings
        params = mtmd.mtmd_context_params_default()
        params.use_gpu, params.n_threads = model.free_gpu_memory is not None, threads
        params.flash_attn_type = FLASH_ATTENTION[flash_attn]
        params.print_timings = params.warmup = False  # It would reserve room for a large image.
        params.image_min_tokens = min_tokens or params.image_min_tokens
        with log.recorded() as record:
            pointer = mtmd.mtmd_init_from_file(os.fsencode(path), model.pointer, params)
        if pointer is None:
            raise InvalidRequestError(
                f"this model takes no images, as llama.cpp could not load {path} "
                f"({' '.join(record.cause.split())}); if it is the projector of "
                f"{model.path.name}, upgrade llama-cpp-python or {REDOWNLOAD}; if not, name the "
                'right one with options={"mmproj": NAME}'
            )
        self._pointer, self._width = pointer, llama_cpp.llama_model_n_embd_inp(model.pointer)

    def split(self, width: int, height: int, rgb: bytes) -> list[list[int] | Tile]:
        """An image's tiles, and the tokens that mark them. Nothing is encoded yet."""
        pixels = (ctypes.c_uint8 * len(rgb)).from_buffer_copy(rgb)
        bitmap = mtmd.mtmd_bitmap_init(width, height, pixels)
        assert bitmap is not None
        marker, chunks = mtmd.mtmd_default_marker(), _Chunks()
        text = mtmd.mtmd_input_text(marker, len(marker), False, True)
        with log.recorded() as record:
            status = mtmd.mtmd_tokenize(
                self._pointer, chunks.pointer, ctypes.byref(text), (ctypes.c_void_p * 1)(bitmap), 1
            )
        mtmd.mtmd_bitmap_free(bitmap)
        if status != 0:
            raise InvalidRequestError(
                f"llama.cpp refused an image ({record.cause}); give it a more usual shape"
            )
        return [self._read(chunks, n) for n in range(mtmd.mtmd_input_chunks_size(chunks.pointer))]

    def _read(self, chunks: "_Chunks", index: int) -> list[int] | Tile:
        chunk = chunks[index]
        length = mtmd.mtmd_input_chunk_get_n_tokens(chunk)
        if mtmd.mtmd_input_chunk_get_type(chunk) == mtmd.MTMD_INPUT_CHUNK_TYPE_TEXT:
            tokens = mtmd.mtmd_input_chunk_get_tokens_text(chunk, ctypes.pointer(ctypes.c_size_t()))
            assert tokens is not None
            return list(tokens[:length])
        return Tile(
            length,
            mtmd.mtmd_input_chunk_get_n_pos(chunk),
            not mtmd.mtmd_decode_use_non_causal(self._pointer, chunk),
            functools.partial(self._encode, chunks, index),
            functools.partial(_positions, chunks, index),
        )

    def _encode(self, chunks: "_Chunks", index: int) -> Embeddings:
        with log.recorded() as record:
            if mtmd.mtmd_encode_chunk(self._pointer, chunks[index]) != 0:
                raise EncoderError(f"llama.cpp could not encode an image ({record.cause})")
        shape = mtmd.mtmd_input_chunk_get_n_tokens(chunks[index]), self._width
        return np.ctypeslib.as_array(mtmd.mtmd_get_output_embd(self._pointer), shape).copy()


class _Chunks:
    """mtmd's list of an image's parts. It holds their pixels for as long as a tile is kept."""

    def __init__(self) -> None:
        pointer = mtmd.mtmd_input_chunks_init()
        assert pointer is not None
        self.pointer = pointer
        weakref.finalize(self, mtmd.mtmd_input_chunks_free, pointer).atexit = False

    def __getitem__(self, index: int) -> mtmd.mtmd_input_chunk_p:
        chunk: mtmd.mtmd_input_chunk_p | None = mtmd.mtmd_input_chunks_get(self.pointer, index)
        assert chunk is not None
        return chunk


def _positions(chunks: _Chunks, index: int, start: int) -> Positions:
    image = mtmd.mtmd_input_chunk_get_tokens_image(chunks[index])
    assert image is not None
    found = (mtmd.mtmd_decoder_pos * mtmd.mtmd_input_chunk_get_n_tokens(chunks[index]))()
    mtmd.mtmd_helper_image_get_decoder_pos(image, start, found)
    return np.array([(each.t, each.y, each.x, each.z) for each in found], np.int32)

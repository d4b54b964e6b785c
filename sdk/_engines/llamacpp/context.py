"""A llama.cpp context: a KV cache of fixed size, which sequences share, and its steps."""

import ctypes
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

import llama_cpp
import numpy as np
from numpy.typing import NDArray

from sdk._engines.llamacpp import log
from sdk._engines.llamacpp.model import LlamaModel
from sdk._engines.llamacpp.tiles import Embeddings, Positions

Logits: TypeAlias = NDArray[np.float32]
State: TypeAlias = NDArray[np.uint8]
Lora: TypeAlias = llama_cpp.llama_adapter_lora_p

MAX_DRAFT_TOKENS = 32
"""In one step, of all its sequences."""

MAX_SCORED_TOKENS = 128
"""Likewise."""

FLASH_ATTENTION = {
    None: llama_cpp.LLAMA_FLASH_ATTN_TYPE_AUTO,
    True: llama_cpp.LLAMA_FLASH_ATTN_TYPE_ENABLED,
    False: llama_cpp.LLAMA_FLASH_ATTN_TYPE_DISABLED,
}

_NO_ROOM, _ALLOCATION_FAILED = 1, -2  # What `llama_process` may return.


class Settings(NamedTuple):
    chunk_size: int
    is_float32: bool
    flash_attn: bool | None
    """`None` leaves it to llama.cpp, which takes it where the device has it."""


class ProjectorSettings(NamedTuple):
    """What a vision encoder takes from the model that it serves."""

    model: LlamaModel
    threads: int = 1
    flash_attn: bool | None = None


class Segment(NamedTuple):
    slot: int
    start: int
    """Its first token's position."""
    tokens: list[int]
    outputs: int
    """Logits or embeddings are wanted for so many of its last tokens."""


class LlamaContext:
    def __init__(self, model: LlamaModel, settings: Settings, cells: int, slots: int) -> None:
        """A cell holds a token, and a slot a sequence. Raises `MemoryError`."""
        params = llama_cpp.llama_context_default_params()
        params.n_ctx, params.n_seq_max = cells, slots
        decoded = slots + MAX_DRAFT_TOKENS
        params.n_batch = params.n_ubatch = settings.chunk_size + decoded
        params.n_outputs_max = decoded + min(MAX_SCORED_TOKENS, settings.chunk_size)
        params.kv_unified, params.swa_full, params.no_perf = True, False, True
        if settings.is_float32:
            params.type_k = params.type_v = llama_cpp.GGML_TYPE_F32
        params.flash_attn_type = FLASH_ATTENTION[settings.flash_attn]
        pointer = new_context(model, params)
        memory, batch = llama_cpp.llama_get_memory(pointer), llama_cpp.llama_batch_ext_init(pointer)
        assert memory is not None
        assert batch is not None
        self._pointer, self._memory, self._batch = pointer, memory, batch
        self._vocab_size = model.vocab_size
        self.cells, self.slots, self.batch_size = cells, slots, params.n_batch

    def run(self, segments: list[Segment], threads: int, lora: Lora | None = None) -> Logits:
        """The rows are llama.cpp's own memory, and hold until the next call."""
        self._apply(lora)
        ask = llama_cpp.llama_batch_ext_set_output_logits
        rows = process(self._pointer, self._batch, segments, threads, ask) if segments else 0
        if not rows:
            llama_cpp.llama_synchronize(self._pointer)  # A GPU would queue the whole prompt.
            return np.empty((0, self._vocab_size), np.float32)
        logits = llama_cpp.llama_get_logits(self._pointer)
        floats = (ctypes.c_float * (rows * self._vocab_size)).from_address(
            ctypes.addressof(logits.contents)
        )
        return np.frombuffer(floats, np.float32).reshape(rows, -1)

    def run_embeddings(
        self,
        slot: int,
        rows: Embeddings,
        positions: Positions,
        threads: int,
        lora: Lora | None,
        *,
        is_causal: bool,
    ) -> None:
        """Of an image. They run alone, as only some architectures take them beside tokens."""
        self._apply(lora)
        llama_cpp.llama_batch_ext_clear(self._batch)
        for row, position in zip(rows, positions, strict=True):
            embedding = llama_cpp.llama_embd(np.ctypeslib.as_ctypes(row), 1, len(row))
            index = llama_cpp.llama_batch_ext_add_embd(self._batch, slot, embedding)
            if index < 0:
                raise RuntimeError(f"llama.cpp refused an image's embedding (status {index})")
            llama_cpp.llama_batch_ext_set_pos(self._batch, index, np.ctypeslib.as_ctypes(position))
        llama_cpp.llama_set_causal_attn(self._pointer, is_causal)
        try:
            _decode(self._pointer, self._batch, threads)
        finally:
            llama_cpp.llama_set_causal_attn(self._pointer, True)
        llama_cpp.llama_synchronize(self._pointer)

    def cut(self, slot: int, position: int) -> bool:
        """Keep what a sequence has before it. A recurrent state can only be dropped whole."""
        return bool(llama_cpp.llama_memory_seq_rm(self._memory, slot, position, -1))

    def share(self, source: int, slot: int, position: int) -> None:
        """The two then use the same cells before it."""
        llama_cpp.llama_memory_seq_cp(self._memory, source, slot, 0, position)

    def state_size(self, slot: int) -> int:
        return int(llama_cpp.llama_state_seq_get_size(self._pointer, slot))

    def save(self, slot: int) -> State:
        state = np.empty(self.state_size(slot), np.uint8)
        size = llama_cpp.llama_state_seq_get_data(self._pointer, _bytes(state), len(state), slot)
        return state[:size]

    def restore(self, slot: int, state: State) -> bool:
        size = llama_cpp.llama_state_seq_set_data(self._pointer, _bytes(state), len(state), slot)
        return bool(size)

    def clear(self) -> None:
        """Down to the numbers in the free cells."""
        llama_cpp.llama_memory_clear(self._memory, True)

    def close(self) -> None:
        llama_cpp.llama_batch_ext_free(self._batch)
        llama_cpp.llama_free(self._pointer)

    def _apply(self, lora: Lora | None) -> None:
        loras, scales = (llama_cpp.llama_adapter_lora_p_ctypes * 1)(), (ctypes.c_float * 1)(1)
        loras[0] = lora  # type: ignore[call-overload]  # The binding calls its pointer a c_void_p.
        llama_cpp.llama_set_adapters_lora(self._pointer, loras, 1 if lora else 0, scales)


def new_context(
    model: LlamaModel, params: llama_cpp.llama_context_params
) -> llama_cpp.llama_context_p:
    with log.recorded() as record:
        pointer: llama_cpp.llama_context_p | None = llama_cpp.llama_init_from_model(
            model.pointer, params
        )
    if pointer is None:
        kind = MemoryError if record.is_out_of_memory else RuntimeError
        raise kind(f"llama.cpp could not make a context ({record.cause})")
    return pointer


def process(
    context: llama_cpp.llama_context_p,
    batch: llama_cpp.llama_batch_ext_p,
    segments: Iterable[Segment],
    threads: int,
    ask_output: Callable[..., object],
) -> int:
    """Run one step, and return its number of outputs. `ask_output` marks a token as giving one."""
    position, rows = llama_cpp.llama_pos(), 0
    llama_cpp.llama_batch_ext_clear(batch)
    for slot, start, tokens, outputs in segments:
        for offset, token in enumerate(tokens):
            index = llama_cpp.llama_batch_ext_add_token(batch, slot, token)
            if index < 0:
                raise RuntimeError(f"llama.cpp refused the token {token} (status {index})")
            position.value = start + offset
            llama_cpp.llama_batch_ext_set_pos(batch, index, ctypes.byref(position))
            if offset >= len(tokens) - outputs:
                ask_output(batch, index, True)
        rows += outputs
    _decode(context, batch, threads)
    return rows


def _decode(
    context: llama_cpp.llama_context_p, batch: llama_cpp.llama_batch_ext_p, threads: int
) -> None:
    llama_cpp.llama_set_n_threads(context, threads, threads)
    status = llama_cpp.llama_process(context, llama_cpp.LLAMA_PROCESS_TYPE_DECODE, batch)
    if status != 0:
        kind = MemoryError if status in (_NO_ROOM, _ALLOCATION_FAILED) else RuntimeError
        raise kind(f"llama.cpp could not run a step (status {status})")


def _bytes(state: State) -> "ctypes.Array[ctypes.c_uint8]":
    return ctypes.cast(state.ctypes.data, ctypes.POINTER(ctypes.c_uint8))  # type: ignore[return-value]

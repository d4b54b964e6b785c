"""Pack one step of continuous batching: decodes, their drafts, chunks of prompts, and a tile."""

from sdk._engines.llamacpp.context import MAX_DRAFT_TOKENS, MAX_SCORED_TOKENS, Logits, Lora, Segment
from sdk._engines.llamacpp.kv_cache import KvCache
from sdk._engines.llamacpp.lora import LoraTurns
from sdk._engines.llamacpp.tiles import EncoderError
from sdk._engines.scheduler import Sequence


class ImageFailure(Exception):
    """One request's image could not be encoded. The step has changed no other request."""

    def __init__(self, sequence: Sequence, cause: EncoderError) -> None:
        super().__init__(str(cause))
        self.request_id = sequence.request_id


def run_step(
    cache: KvCache, sequences: list[Sequence], turns: LoraTurns, chunk_size: int, threads: int
) -> tuple[list[Sequence], Logits]:
    """Those that got logits, with the `num_outputs` rows of each, and then its draft's."""
    cache.reserve(sequences)
    budget, scored_room = chunk_size, MAX_SCORED_TOKENS
    draft_room = min(MAX_DRAFT_TOKENS, cache.max_cells - sum(len(s.tokens) for s in sequences))
    work: dict[Sequence, Segment] = {}
    chosen, lora = turns.take(sequences)
    _prefill_tile(cache, chosen, chunk_size, threads, lora)
    for sequence in chosen:
        if sequence not in cache.slots:
            if budget <= 0 or any(map(sequence.awaits_image_of, cache.slots)):
                continue
            cache.begin(sequence)
        layout = cache.layouts[sequence]
        start, end = sequence.num_computed_tokens, len(sequence.tokens)
        if end - start > 1:
            end = min(end, start + budget, *sequence.snapshot_positions)
            if placed := layout.next_tile(start):
                end = max(min(end, placed.start), start)
            if sequence.forced:
                end = min(end, sequence.first_output + scored_room)
                scored_room -= max(end - sequence.first_output, 0)
            budget -= end - start
            sequence.draft = []
        del sequence.draft[max(draft_room, 0) :]
        draft_room -= len(sequence.draft)
        if start < end:
            sequence.num_outputs = max(end - sequence.first_output, 0)
            outputs = sequence.num_outputs + len(sequence.draft)
            tokens = sequence.tokens[start:end] + sequence.draft
            work[sequence] = Segment(cache.slots[sequence], layout.position(start), tokens, outputs)

    logits = cache.context.run(list(work.values()), threads, lora)
    for sequence, segment in work.items():
        _advance(cache, sequence, len(segment.tokens) - len(sequence.draft))
    return [sequence for sequence, segment in work.items() if segment.outputs], logits


def _prefill_tile(
    cache: KvCache, sequences: list[Sequence], chunk_size: int, threads: int, lora: Lora | None
) -> None:
    """A tile, or a chunk of a long one, for the oldest sequence that has come to one."""
    for sequence in sequences:
        layout, computed = cache.layouts.get(sequence), sequence.num_computed_tokens
        if layout and (placed := layout.next_tile(computed)) and placed.start <= computed:
            break
    else:
        return
    tile, done = placed.tile, computed - placed.start
    if layout.encoded is None:
        try:
            layout.encoded = tile.encode()
        except EncoderError as error:
            raise ImageFailure(sequence, error) from error
    chunk = slice(done, done + chunk_size if tile.is_causal else None)
    rows, positions = layout.encoded[chunk], tile.positions(layout.position(placed.start))[chunk]
    cache.reserve_batch(len(rows))
    slot = cache.slots[sequence]
    cache.context.run_embeddings(slot, rows, positions, threads, lora, is_causal=tile.is_causal)
    if done + len(rows) == tile.length:
        layout.encoded = None
    _advance(cache, sequence, len(rows))


def _advance(cache: KvCache, sequence: Sequence, count: int) -> None:
    sequence.num_computed_tokens += count
    if sequence.snapshot_positions[:1] == [sequence.num_computed_tokens]:
        cache.save(sequence)
        del sequence.snapshot_positions[0]

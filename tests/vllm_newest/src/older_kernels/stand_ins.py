"""The bookkeeping and sampling kernels of vLLM's standalone CPU runner, without draft tokens.

`slots` gives each request's place in the runner's tables, and `bounds` its part of the batch.
"""

import itertools

import torch


def _requests(slots, bounds):
    """Each one's slot, and where its tokens start and end."""
    spans = itertools.pairwise(bounds[: len(slots) + 1].tolist())
    return [(slot, *span) for slot, span in zip(slots.tolist(), spans, strict=True)]


def gather_block_table_cpu(table, output, slots, block_counts, _padded):
    for row, slot in enumerate(slots.tolist()):
        output[row, : block_counts[slot]] = table[slot, : block_counts[slot]]


def compute_slot_mapping_cpu(table, mapping, slots, bounds, positions, size, is_enabled, padding):
    mapping.fill_(padding)
    for slot, start, end in _requests(slots, bounds) if is_enabled else ():
        places = positions[start:end]
        mapping[start:end] = table[slot, places // size].long() * size + places % size


def prepare_prefill_inputs_cpu(inputs, _lookahead, slots, bounds, tokens, prefill, computed):
    for slot, start, end in _requests(slots, bounds):
        if computed[slot] < prefill[slot]:
            inputs[start:end] = tokens[slot, computed[slot] :][: end - start]


def prepare_pos_seq_lens_cpu(slots, bounds, computed, positions, lengths):
    lengths.zero_()
    for row, (slot, start, end) in enumerate(_requests(slots, bounds)):
        positions[start:end] = computed[slot] + torch.arange(end - start)
        lengths[row] = computed[slot] + end - start


def combine_sampled_and_draft_tokens_cpu(
    inputs, slots, last, bounds, lengths, prefill, _drafts, _logit_bounds, logit_count, _new
):
    assert logit_count == len(slots), "there is no stand-in for draft tokens"
    for row, (slot, _, end) in enumerate(_requests(slots, bounds)):
        if lengths[row] > prefill[slot]:
            inputs[end - 1] = last[slot].item()
    return bounds[1 : len(slots) + 1].long() - 1


def post_update_cpu(
    slots, computed, last, counts, sampled, sampled_counts, _rejected, bounds, tokens, totals
):
    for row, (slot, start, end) in enumerate(_requests(slots, bounds)):
        computed[slot] += end - start
        for token in sampled[row, : sampled_counts[row]].tolist():
            last[slot] = tokens[slot, totals[slot]] = token
            totals[slot] += 1
            if counts is not None:
                counts[slot, token] += 1


def get_prompt_logprobs_token_ids_cpu(count, bounds, slots, computed, tokens):
    targets = torch.zeros(count, dtype=torch.int64)
    for slot, start, end in _requests(slots, bounds):
        following = tokens[slot, computed[slot] + 1 :][: end - start]
        targets[start : start + len(following)] = following
    return targets


def gumbel_sample_cpu(logits, slots, temperatures, seeds, positions, divides, _drafting, _fp64):
    scores = logits.to(torch.float64, copy=True)
    for row, slot, position in zip(scores, slots.tolist(), positions.tolist(), strict=True):
        if temperature := temperatures[slot].item():
            rng = torch.Generator().manual_seed(hash((seeds[slot].item(), position)))
            row /= temperature if divides else 1
            row -= torch.empty_like(row).exponential_(generator=rng).log()
    # As on CUDA, where the argmax of NaN may be any place in a block of 1,024.
    return scores.argmax(-1).masked_fill(scores.isnan().any(-1), 1023)


def cpu_topk_topp_exact(logits, top_k, top_p):
    from vllm.v1.sample.ops.topk_topp_sampler import apply_top_k_top_p_pytorch

    apply_top_k_top_p_pytorch(logits, top_k, top_p)


def apply_logit_bias_cpu(logits, slots, positions, allowed_counts, _allowed, *more):
    bias_counts, biased, biases, min_lengths, stop_counts, restores, stops, _ = more
    for row, slot, position in zip(logits, slots.tolist(), positions.tolist(), strict=True):
        assert not allowed_counts[slot], "there is no stand-in for allowed_token_ids"
        row[biased[slot, : bias_counts[slot]]] += biases[slot, : bias_counts[slot]]
        if position + 1 < min_lengths[slot]:
            barred = row.index_fill(0, stops[slot, : stop_counts[slot]].long(), -torch.inf)
            if not (restores[slot] and barred.isneginf().all()):
                row.copy_(barred)

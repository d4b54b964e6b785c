"""Whatever requests come and go, each one's pages hold its own tokens."""

import random

import pytest

from sdk._engines.block_manager import PAGE_SIZE, BlockManager


class Cache:
    """Where a real one has a token's KV, this has its key and all the tokens up to it."""

    def __init__(self, max_pages=40, max_cached_pages=20):
        self.manager, self.places = BlockManager(max_pages, max_cached_pages), {}

    def plan(self, key, tokens):
        table = self.manager.open(key, tokens[:-1])
        self.manager.extend(table, len(tokens))
        self.manager.cache(table, tokens, len(tokens), is_planned=True)
        return table, key, tokens

    def run(self, planned):
        before = dict(self.places)
        for source, target in self.manager.take_copies():
            self.places |= {(target, n): before.get((source, n)) for n in range(PAGE_SIZE)}
        for table, key, tokens in planned:
            for n in range(table.num_cached_tokens, len(tokens)):
                self.places[self.place(table, n)] = key, tokens[: n + 1]

    def place(self, table, n):
        return table.blocks[n // PAGE_SIZE].page, n % PAGE_SIZE

    def reused(self, tokens, key=None):
        self.run([planned := self.plan(key, tokens)])
        self.manager.close(planned[0], tokens, len(tokens))
        return planned[0].num_cached_tokens


@pytest.mark.parametrize("seed", range(12))
def test_every_sequence_reads_its_own_tokens_and_no_page_is_lost(seed):
    rng, cache, running, texts, reused = random.Random(seed), Cache(), [], [[1]], 0
    manager = cache.manager
    for _ in range(150):
        planned = []
        for _ in range(rng.randrange(3)):
            start = rng.choice(texts[-8:])[: rng.randrange(90)]
            texts.append(start + rng.choices([1, 2], k=rng.randint(1, 30)))
            planned.append(cache.plan(rng.choice([None, None, "adapter"]), texts[-1]))
        cache.run(planned)
        running += planned
        reused += sum(table.num_cached_tokens for table, _, _ in planned)
        for table, key, tokens in running:
            held = [cache.places[cache.place(table, n)] for n in range(len(tokens))]
            assert held == [(key, tokens[: n + 1]) for n in range(len(tokens))]
        while running and rng.random() < 0.6:
            table, _, tokens = running.pop(rng.randrange(len(running)))
            manager.close(table, tokens, len(tokens))
        if rng.random() < 0.02:
            manager.reset_prefix_cache()
        if not running:
            assert manager.num_shared_pages == 0
            old = manager.compact()
            assert len(old) == manager.num_pages <= 21
            cache.places = {(old.index(p), n): v for (p, n), v in cache.places.items() if p in old}
    assert reused > 500


def test_a_prefix_is_reused_to_the_token_from_sixteen_on_and_only_under_its_key():
    cache, text = Cache(), list(range(100, 150))
    assert cache.reused(text) == 0
    assert [cache.reused([*text[:n], 7]) for n in (15, 16, 37, 50)] == [0, 16, 37, 50]
    assert cache.reused(text, "adapter") == 0


def test_prompts_that_begin_in_one_step_hold_one_copy_of_what_they_share():
    cache, system = Cache(10**6), list(range(8000))
    for n in range(128):
        cache.plan(None, system + [n] * 16)
    assert cache.manager.num_pages == 1 + 500 + 128
    assert cache.manager.num_shared_pages == 127 * 500


def test_the_least_recently_used_pages_go_first_and_a_prefix_outlives_its_end():
    cache, texts = Cache(max_cached_pages=11), [[n] * 64 for n in range(3)]
    for text in (texts[0], texts[1], texts[0], texts[2]):
        cache.reused(text)
    assert [cache.manager.match_length(None, text) for text in texts] == [64, 48, 64]

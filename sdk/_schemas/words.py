"""Made-up text, which nobody would take for a model's."""

import random

WORDS = (
    *("amber", "birch", "cedar", "delta", "ember", "fjord", "grove", "heron", "islet", "jade"),
    *("kelp", "larch", "maple", "north", "otter", "pine", "quartz", "river", "slate", "tundra"),
)


def words(rng: random.Random, least: int, most: int) -> str:
    return " ".join(rng.choices(WORDS, k=rng.randint(least, most)))


def sentence(rng: random.Random) -> str:
    return words(rng, 5, 10).capitalize() + "."

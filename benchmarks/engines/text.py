"""The CPU to detokenise a token and match stop strings, early and late in a very long answer.

python -m benchmarks.engines.text [REPEATS]
"""

import statistics
import sys
import time

from transformers import PreTrainedTokenizerFast

from benchmarks.engines.sides import MODEL
from benchmarks.measuring import print_table, ratio
from sdk._formats.reasoning import ReasoningSplitter
from sdk._formats.stops import StopFilter
from sdk._prompting.tokenizers.hf import HfTokenizer
from sdk._prompting.tokenizers.vocabulary import Detokenizer, Vocabulary

_BLOCK, _BLOCKS = 2000, 50
# The text begins each stop string again and again, and ends none.
_TEXT, _STOPS = "The naïve 日本 fox said: the end is near.\n", ["the end.", "\n\n", "日本語"]


def _microseconds(vocabulary: Vocabulary, tokens: list[int]) -> list[float]:
    """A token's cost in each block of one answer."""
    detokenizer, splitter, stops = (
        Detokenizer(vocabulary, ()),
        ReasoningSplitter(),
        StopFilter(_STOPS),
    )
    costs = []
    for _ in range(_BLOCKS):
        began = time.process_time()
        for token in tokens:
            stops.feed(splitter.feed(detokenizer.feed(token)))
        costs.append(1e6 * (time.process_time() - began) / len(tokens))
    if stops.stopped:
        raise SystemExit("a stop string ended the answer")
    return costs


def main(repeats: str = "9") -> None:
    tokenizer = HfTokenizer(PreTrainedTokenizerFast.from_pretrained(MODEL))
    vocabulary, tokens = Vocabulary(tokenizer), tokenizer.encode(_TEXT * _BLOCK)[:_BLOCK]
    rounds = [_microseconds(vocabulary, tokens) for _ in range(int(repeats))]
    early, late = ([costs[index] for costs in rounds] for index in (0, -1))
    medians = [f"{statistics.median(values):.1f}" for values in (early, late)]
    head = ["µs a token, at first", f"after {_BLOCK * _BLOCKS:,}", "growth"]
    print_table(head, [[*medians, ratio(late, early)]])


if __name__ == "__main__":
    main(*sys.argv[1:])

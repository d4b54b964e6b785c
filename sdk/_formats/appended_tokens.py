"""Some tokenizers put an end token after every text. A text that goes on must not have it."""


def appended_count(marked: list[int], plain: list[int]) -> int:
    """From one text's tokens, with special tokens added and without."""
    spare = range(len(marked) - len(plain) + 1)
    return next((n for n in spare if marked[: len(marked) - n][-len(plain) :] == plain), 0)

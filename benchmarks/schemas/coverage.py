"""How many of JSONSchemaBench's schemas get a grammar, and whether it takes their valid instances.

python -m benchmarks.schemas.coverage JSONSCHEMABENCH/maskbench/data [SAMPLE]
"""

import itertools
import json
import random
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jsonschema
import llguidance
import llguidance.hf
import referencing
from transformers import AutoTokenizer, PreTrainedTokenizerFast

import sdk
from benchmarks.measuring import print_table
from sdk._prompting.grammar import Grammar, Grammars
from sdk._prompting.tokenizers.hf import HfTokenizer
from sdk._schemas.validation import checker

_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
_MOST_ORDERS = 12
_BYTES = llguidance.LLTokenizer("byte")


@dataclass(frozen=True)
class _Draft:
    """The text of an instance so far, and the members of it that the grammar had no place for."""

    matcher: llguidance.LLMatcher
    text: str = ""
    left_out: tuple[tuple[int, str], ...] = ()

    def then(self, text: str) -> "_Draft | None":
        tokens = list(text.encode())
        matcher = self.matcher.deep_copy()
        for token in tokens:
            matcher.compute_bitmask()  # Only this renews llguidance's budget of work.
            if not matcher.consume_token(token):
                return None
        return _Draft(matcher, self.text + text, self.left_out)


def _write(draft: _Draft | None, value: object) -> _Draft | None:
    if draft is None:
        return None
    if isinstance(value, dict):
        return _write_object(draft, value)
    if isinstance(value, list):
        draft = draft.then("[")
        for at, item in enumerate(value):
            draft = _write(draft and draft.then(", " if at else ""), item)
        return draft and draft.then("]")
    spelt = draft.then(_json(value))
    if spelt is None and isinstance(value, float) and value.is_integer():
        return draft.then(str(int(value)))
    return spelt


def _write_object(start: _Draft, value: dict[str, object]) -> _Draft | None:
    """The order of keys is spelling, so look for the one in which the grammar takes the most."""
    opened = start.then("{")
    best = opened
    for at, (key, item) in enumerate(value.items()):
        best = _write(best and best.then(f"{', ' if at else ''}{_json(key)}: "), item)
    if best := best and best.then("}"):
        return best

    def loss(draft: _Draft) -> int:
        return sum(owner == id(value) for owner, _ in draft.left_out)

    for ending in itertools.islice(_endings(opened, value, list(value), ""), _MOST_ORDERS):
        if ending and (best is None or loss(ending) < loss(best)):
            best = ending
        if best and not loss(best):
            break
    return best


def _endings(
    draft: _Draft | None, value: dict[str, object], left: list[str], comma: str
) -> Iterator[_Draft | None]:
    if draft is None:
        return
    offered = [key for key in left if draft.then(f"{comma}{_json(key)}: ")]
    losing = []
    for key in offered:
        if after := _write(draft.then(f"{comma}{_json(key)}: "), value[key]):
            lost = sum(not after.then(f", {_json(k)}: ") for k in offered if k != key)
            endings = _endings(after, value, [k for k in left if k != key], ", ")
            if lost:
                losing.append((lost, endings))
            else:
                yield from endings
    for _, endings in sorted(losing, key=lambda pair: pair[0]):
        yield from endings
    left_out = draft.left_out + tuple((id(value), key) for key in left)
    yield _Draft(draft.matcher, draft.text, left_out).then("}")


def _listed_keys(schema: dict[str, Any], instance: object) -> dict[int, set[str]]:
    """For each object in the instance, the keys in the `properties` that it is found to meet."""
    listed: dict[int, set[str]] = defaultdict(set)
    draft = jsonschema.validators.validator_for(schema, jsonschema.Draft202012Validator)

    def properties(validator: Any, given: Any, value: Any, whole: Any) -> Iterator[Any]:
        errors = list(draft.VALIDATORS["properties"](validator, given, value, whole))
        if not errors and all(key in value for key in whole.get("required", [])):
            listed[id(value)].update(given)
        yield from errors

    noting = jsonschema.validators.extend(draft, {"properties": properties})  # type: ignore[no-untyped-call]
    plain = {key: value for key, value in schema.items() if key != "$schema"}
    noting(plain, registry=referencing.Registry()).is_valid(instance)
    return listed


def _outcome(
    schema: dict[str, Any], instance: object, grammar: Grammar, tokenizer: llguidance.LLTokenizer
) -> str:
    draft = _write(_Draft(llguidance.LLMatcher(_BYTES, grammar.source, log_level=0)), instance)
    if draft is None or not draft.matcher.is_accepting():
        return "lost"
    if draft.left_out:
        listed = _listed_keys(schema, instance)
        if any(key in listed[owner] for owner, key in draft.left_out):
            return "lost a listed key"
    # As an engine does it: llguidance's limits are met while it makes masks.
    rest = draft.text.encode()
    while rest:
        mask = grammar.allowed(tokenizer.vocab_size)
        starts = (tokenizer.tokenize_bytes(rest[:size])[0] for size in range(24, 0, -1))
        if (token := next((t for t in starts if mask[t // 8] >> t % 8 & 1), None)) is None:
            return "llguidance gave up" if grammar.failure else "lost"
        grammar.accept(token)
        rest = rest[len(tokenizer.decode_bytes([token])) :]
    try:
        checker(schema)(instance)
    except ValueError:
        return "refused by validation"
    return "taken but for unlisted keys" if draft.left_out else "taken"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def main(folder: str, sample: str = "3000") -> None:
    tokenizer = AutoTokenizer.from_pretrained(_MODEL)
    assert isinstance(tokenizer, PreTrainedTokenizerFast)
    grammars = Grammars(HfTokenizer(tokenizer), None)
    vocabulary = llguidance.hf.from_tokenizer(tokenizer)
    files = sorted(Path(folder).glob("*.json"))
    counts: Counter[str] = Counter()
    seconds = []

    def compile_(schema: dict[str, Any]) -> Grammar:
        builder = grammars.builder()
        return builder.finish(builder.json(schema))

    for path in random.Random(0).sample(files, min(int(sample), len(files))):
        case = json.loads(path.read_bytes())
        schema = case["schema"] if isinstance(case["schema"], dict) else {"allOf": [case["schema"]]}
        try:
            checker(schema)
            began = time.process_time()
            compile_(schema)
        except sdk.InvalidRequestError as error:
            counts["schemas refused"] += 1
            print(path.name, error, file=sys.stderr)
            continue
        seconds.append(time.process_time() - began)
        counts["schemas accepted"] += 1
        for instance in (test["data"] for test in case.get("tests", []) if test["valid"]):
            outcome = _outcome(schema, instance, compile_(schema), vocabulary)
            counts[f"valid instances: {outcome}"] += 1
            if not outcome.startswith("taken"):
                print(path.name, outcome, file=sys.stderr)
    print_table(["", "Count"], sorted(counts.items()))
    cuts = statistics.quantiles(seconds, n=100)
    print(f"CPU ms to compile: median {cuts[49] * 1e3:.1f}, p99 {cuts[98] * 1e3:.0f}")


if __name__ == "__main__":
    main(*sys.argv[1:])

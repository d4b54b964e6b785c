"""Scoring through vLLM's routes, on a scripted server."""

import sdk
from tests.support.scripted import Answer

START, END = 1, 2


def test_an_end_token_that_the_tokenizer_appends_is_not_scored(server):
    def answer(seen):
        prompt = seen.body["prompt"]
        if seen.path != "/tokenize":
            places = [{str(token): {"logprob": -1.0}} for token in prompt]
            return Answer({"choices": [{"prompt_logprobs": places}]})
        tokens = list(prompt.encode())
        tokens = [START, *tokens, END] if seen.body.get("add_special_tokens", True) else tokens
        return Answer({"tokens": tokens, "count": len(tokens), "max_model_len": 99})

    server.listed, server.otherwise = {"owned_by": "vllm"}, answer
    with sdk.connect(server.url) as model:
        scores = [model.score("ab"), *model.score("a", ["bc"])]
    assert [bytes(token.token_id for token in each.tokens) for each in scores] == [b"ab", b"bc"]

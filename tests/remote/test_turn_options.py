"""What `thinking`, `prefill` and `max_reasoning_tokens` send, and where they are refused."""

import pytest

import sdk


def test_thinking_is_sent_under_both_names_and_template_args_win(server, remote):
    remote.chat("Hi", thinking=False, template_args={"thinking": "low"})
    sent = server.seen[-1].body["chat_template_kwargs"]
    assert sent == {"enable_thinking": False, "thinking": "low"}


@pytest.mark.parametrize("options", [{"prefill": "Dear"}, {"max_reasoning_tokens": 5}])
def test_a_server_that_would_ignore_an_option_is_not_sent_it(server, remote, options):
    with pytest.raises(sdk.InvalidRequestError, match=f"{next(iter(options))} needs a local model"):
        remote.chat("Hi", **options)
    assert server.seen == []


def test_vllms_server_gets_a_thinking_budget(server):
    server.listed = {"owned_by": "vllm"}
    with sdk.connect(server.url) as model:
        model.chat("Hi", max_reasoning_tokens=5)
    assert server.seen[-1].body["thinking_token_budget"] == 5


@pytest.mark.parametrize("other", [{"system": "Be long."}, {"thinking": True}, {"thinking": None}])
def test_a_checkpoint_is_for_its_own_system_message_and_switch(remote, tmp_path, other):
    options = {"checkpoint": tmp_path / "job", "system": "Be brief.", "thinking": False}
    remote.batch(["Hi"], **options)
    with pytest.raises(sdk.InvalidRequestError, match="has other options"):
        remote.batch(["Hi"], **options | other)

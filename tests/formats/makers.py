"""The makers' chat templates that llama.cpp collects, and a checkpoint with no weights for each."""

import functools
import json
import re

import sdk
from sdk._core.arguments import chat_request
from sdk._core.output_type import schema_type
from sdk._types.request import LoadRequest
from tests.support.cutting import joined
from tests.support.environments import llamacpp_source

NOT_FOR_CHAT = "tts|ASR|translate"
# Each ends an assistant's turn in some template, as a generation config's stop token would.
STOPS = """<|im_end|> <seed:eos> <|END_OF_TURN_TOKEN|> <|message_sep|> <|ifm|im_end|> <|end_of_msg|>
<end_of_sentence> [e~[ <SPECIAL_12> <sep> <|end▁of▁sentence|> <turn|> <|tool_response> </s>
<|end_of_text|> <|role_end|> <|return|> <|call|> <|eot_id|> <|eom_id|> <|eot|> </assistant>
<|calls|> <|hy_eos:opensource|> <|content_model_end_sampling|> <end_of_turn>""".split()  # noqa: SIM905
STOPS += [stop.replace("|", "\uff5c") for stop in STOPS if "▁" in stop or "hy_" in stop]
_MARKER = re.compile(
    r"<[|\uff5c](?!DSML)[^<>\s'\"]+>|<\w+\|>|</?(?:\w+:)?(?:think|tool_call)>|\[/?[A-Z_]{4,}\]"
    r"|\uff5cDSML\uff5c"
)


@functools.cache
def templates():
    paths = sorted(llamacpp_source().glob("models/templates/*.jinja"))
    return {p.stem: p.read_bytes().decode() for p in paths if not re.search(NOT_FOR_CHAT, p.stem)}


class Checkpoint:
    """The worker's own path from a request to tokens, and from tokens to events.

    Its tokenizer has a token for each byte and for each of the template's markers. Those with a
    bar are special, and the others are merely added, as in Qwen's.
    """

    def __init__(self, folder, template, *, files=(), **settings):
        import tokenizers
        import transformers

        from sdk._models.model_config import ModelConfig
        from sdk._prompting.prompt_encoder import PromptEncoder
        from sdk._prompting.tokenizers.hf import HfTokenizer
        from sdk._prompting.tokenizers.hf_files import load_tokenizer

        spelt = json.dumps([template, files, settings], ensure_ascii=False)
        letters = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
        made = tokenizers.Tokenizer(
            tokenizers.models.BPE({c: i for i, c in enumerate(letters)}, [])
        )
        made.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
        made.decoder = tokenizers.decoders.ByteLevel()
        self.markers = sorted(set(_MARKER.findall(spelt)))
        made.add_special_tokens(
            ["<s>", *STOPS, *(m for m in self.markers if "_call>" not in m and "think>" not in m)]
        )
        made.add_tokens([each for each in self.markers if made.token_to_id(each) is None])
        self.tokenizer = transformers.PreTrainedTokenizerFast(
            tokenizer_object=made,
            bos_token="<s>",
            eos_token="</s>",
            chat_template=template,
            **settings,
        )
        self.tokenizer.save_pretrained(folder)
        self.stops = self.tokenizer.convert_tokens_to_ids(STOPS)
        written = {
            "config.json": {"model_type": "llama", "eos_token_id": self.stops},
            "model.safetensors": {},
            **dict(files),
        }
        for name, content in written.items():
            (folder / name).write_text(json.dumps(content))
        read = HfTokenizer(load_tokenizer(folder, trust_remote_code=False))
        self.encoder = PromptEncoder(read, ModelConfig.read(folder), LoadRequest(model=str(folder)))

    @property
    def tool_format(self):
        return self.encoder.tool_chat_format.tool_format

    def encode(self, messages, schema=None, **options):
        output = None if schema is None else schema_type(schema)
        return self.encoder.encode(chat_request(messages, options, output))

    def prompt(self, messages, **options):
        return self.tokenizer.decode(self.encode(messages, **options).tokens)

    def tokens(self, text):
        """Up to and with a stop token, as a model would generate them."""
        ids = self.tokenizer.encode(text + "</s>", add_special_tokens=False)
        return ids[: next(at for at, id_ in enumerate(ids) if id_ in self.stops) + 1]

    def read(self, generated, messages="Hi", **options):
        """The reasoning, the text and the calls."""
        parser = self.encode(messages, **options).parser
        tokens = self.tokens(generated) if isinstance(generated, str) else generated
        events = [event for token in tokens for event in parser.feed(token)] + parser.finish()
        calls = [(e.name, e.arguments) for e in events if isinstance(e, sdk.ToolCall)]
        return joined(events, sdk.ReasoningDelta), joined(events, sdk.TextDelta), calls

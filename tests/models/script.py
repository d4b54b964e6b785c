"""What the parrot, a tiny model fitted to these lines, says to each prompt."""

TEMPLATE = (
    "{% for message in messages %}"
    "{% if message.role == 'system' and loop.last %}"
    "{{ raise_exception('a system message cannot come last') }}{% endif %}"
    "<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>{{ '\\n' }}"
    "{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant{{ '\\n' }}"
    "{% if enable_thinking %}<think>{{ '\\n' }}{% endif %}{% endif %}"
)

CHATS = {
    "colours": "blue, green, and red.",
    "emoji": "Hi 🦜 and 日本!",
    "space": " leading space",
    "think": "<think>\nred is wrong\n</think>\n\nIt is green, not red.",
    "markup": "<script>alert(1)</script> ![x](http://x.invalid/y) \x1b[2J**done**",
}
# Said when the template has opened the block.
OPENED = {"ponder": "so it goes\n</think>\n\nDone."}
# Words that are one token each, so that a stop string can fall inside a token.
WORDS = ["blue", " green", " and", " red", " leading", " space", "user", "assistant"]

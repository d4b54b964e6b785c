import asyncio


def together(model, calls):
    """Run `(prompt, options)` pairs at once: a str is completed, and messages are answered."""

    async def run():
        return await asyncio.gather(
            *(
                (model.aio.complete if isinstance(prompt, str) else model.aio.chat)(
                    prompt, **options
                )
                for prompt, options in calls
            )
        )

    return asyncio.run(run())


def alone(model, prompt, **options):
    return together(model, [(prompt, options)])[0]


def user(text):
    return [{"role": "user", "content": text}]


def allowed_by(grammar, size):
    """Whether each of so many tokens may come next."""
    bits = int.from_bytes(grammar.allowed(size), "little")
    return [digit == "1" for digit in reversed(f"{bits:0{size}b}")]

def cut(whole, random):
    """`whole` in pieces of random lengths."""
    start = 0
    while start < len(whole):
        end = start + random.randint(1, 9)
        yield whole[start:end]
        start = end


def joined(events, kind):
    return "".join(event.text for event in events if isinstance(event, kind))

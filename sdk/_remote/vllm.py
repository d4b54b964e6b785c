class VllmClient:
    def __init__(self, *args: object) -> None:
        raise NotImplementedError

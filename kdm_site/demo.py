"""Mid-campaign demo."""


def install() -> tuple[str, str]:
    raise NotImplementedError

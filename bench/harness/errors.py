"""The failure that makes a benchmark's figures worthless."""


class WrongAnswer(Exception):
    """A program crashed, or its answer failed a check."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise WrongAnswer(complaint)

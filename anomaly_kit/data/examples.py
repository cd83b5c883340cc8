"""Small invented examples, short enough to work by hand."""


def payments() -> list[int]:
    """The running example: nine everyday payments, in rupees. They are invented.

    >>> payments()
    [60, 80, 70, 90, 50, 75, 65, 85, 55]
    """
    return [60, 80, 70, 90, 50, 75, 65, 85, 55]

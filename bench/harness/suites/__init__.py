"""Each module here is a suite, found by its file name.

A suite defines `run(context: Context) -> Iterator[Row]`, and raises `WrongAnswer` if a check fails.
"""

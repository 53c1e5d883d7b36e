"""The `truesum` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the command, with signals as a native program has them."""
    # Python's own handler would wait for the command to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["truesum", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())

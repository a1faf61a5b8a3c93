"""What the recipe's commands share."""

from argparse import ArgumentParser
from collections.abc import Callable


def run(parser: ArgumentParser, step: Callable[..., None]) -> None:
    """Calls `step` with the command line's arguments. Bad input ends with one message."""
    try:
        step(**vars(parser.parse_args()))
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. Run the same command to go on.\n")

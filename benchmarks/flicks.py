"""How well flicks and shakes are told apart, on a simulated air mouse in a simulated hand."""

import argparse

from tests.rigs.wand_hand import HANDS, accuracy, flick, holding, shake, two_flicks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for name, hand in HANDS.items():
        scores = (
            f"{gesture.__name__} {accuracy(gesture, hand, arguments.trials, arguments.seed):.1%}"
            for gesture in (flick, two_flicks, shake, holding)
        )
        print(f"{name}: {', '.join(scores)}")


if __name__ == "__main__":
    main()

"""How far two independent labellings of the same policies agree."""

from collections.abc import Callable, Iterable

from tools.reader.corpus import read_sheets
from tools.reader.notation import Labels

MEASURES: dict[str, Callable[[Labels], Iterable[object]]] = {
    "types of a sentence": lambda labels: labels.actions.keys() - {"any"},
    "actions": lambda labels: {(k, a) for k, actions in labels.actions.items() for a in actions},
    "denials": lambda labels: {k for k, actions in labels.actions.items() if "denied" in actions},
    "good quotes": lambda labels: {k for k, grade in labels.grades.items() if grade >= 2},
    "best quotes": lambda labels: {k for k, grade in labels.grades.items() if grade == 3},
    "facts": lambda labels: {tag for tag in labels.tags if "=" in tag},
}


def main() -> None:
    first, second = read_sheets("policies"), read_sheets("second-opinion")
    print(f"{len(second)} policies; F1 of one labelling against the other")
    for measure, found in MEASURES.items():
        ours, theirs = (
            {
                (name, key, value)
                for name in second
                for key, labels in sheets[name].labels.items()
                for value in found(labels)
            }
            for sheets in (first, second)
        )
        print(f"{measure}: {2 * len(ours & theirs) / (len(ours) + len(theirs)):.2f} of {len(ours)}")


if __name__ == "__main__":
    main()

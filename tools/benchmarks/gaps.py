"""Audits policies as if each app asked for every type, and prints some gaps."""

import argparse
import random
from collections import Counter
from pathlib import Path

from companion.core.audit import AuditInputs, Sighting
from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.jobs.policies.read import load_policy
from companion.notes.audit.compare import audit_app

ASKS_FOR_ALL = tuple(
    Sighting(1, Context(kind, "text", Box(0, 0, 1, 1), asks=True)) for kind in DataType
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    gaps, kinds = [], Counter[str]()
    for path in options.policies:
        try:
            audit = audit_app(AuditInputs(path.name, load_policy(path), sightings=ASKS_FOR_ALL))
        except CompanionError as error:
            print(error)
            continue
        gaps += [(path.name, gap) for gap in audit.gaps]
        kinds.update(str(finding.kind) for finding in (*audit.gaps, *audit.unclear))
    print(dict(kinds))
    sample = random.Random(options.seed).sample(gaps, min(options.count, len(gaps)))
    for name, gap in sorted(sample, key=lambda pair: pair[0]):
        print(f"{name}, {gap.type}: {gap.text}")
        for evidence in gap.evidence:
            if evidence.source == "policy":
                print(f"    {evidence.lead or ''} “{evidence.text}”")


if __name__ == "__main__":
    main()

"""Audits policies as if each app asked for every type, and prints the gaps that rest on a denial.

Read each with its quotes: it holds if the policy says what the gap says that it does.
"""

import argparse
from collections import Counter
from pathlib import Path

from companion.core.audit import AuditInputs, FindingKind, Sighting
from companion.core.context import Context
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.geometry import Box
from companion.jobs.policies.read import load_policy
from companion.notes.audit.compare import audit_app

ASKS_FOR_ALL = tuple(
    Sighting(1, Context(kind, "text", Box(0, 0, 1, 1), kind.label, asks=True)) for kind in DataType
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", nargs="+", type=Path)
    usual = [FindingKind.DENIED, FindingKind.CONTRADICTION]
    parser.add_argument("--kinds", nargs="+", type=FindingKind, default=usual)
    options = parser.parse_args()
    counts = Counter[str]()
    for path in options.policies:
        try:
            audit = audit_app(AuditInputs(path.name, load_policy(path), sightings=ASKS_FOR_ALL))
        except CompanionError as error:
            print(error)
            continue
        for finding in (*audit.gaps, *audit.unclear):
            counts[str(finding.kind)] += 1
            if finding.kind in options.kinds:
                print(f"{path.name}, {finding.type}: {finding.text}")
                for evidence in finding.evidence:
                    if evidence.source == "policy":
                        print(f"    {evidence.lead or ''} “{evidence.text}”")
    print(dict(counts))


if __name__ == "__main__":
    main()

"""What `policy add` tells the user."""

from companion.cli.output import plain, print_json, results, say
from companion.cli.policy.changes import print_answer_changes
from companion.core.datatypes import DataType
from companion.core.text import day_name
from companion.jobs.policies.read import AddedPolicy


def print_added(package: str, added: AddedPolicy, json: bool) -> None:
    version, reading = added.policy.version, added.policy.reading
    types = [kind for kind in DataType if reading.types.get(kind)]
    if json:
        fields = {"version": version, "source": reading.source, "date": reading.day, "types": types}
        return print_json({"package": package, "status": added.change, **fields})
    outcome = {
        "added": f"Added the policy of {package}",
        "changed": f"Stored version {version} of the policy of {package}",
        "earlier": f"Stored an earlier copy as version {version} of the policy of {package}",
        "unchanged": f"No change in the policy of {package}: it is version {version}",
    }[added.change]
    dated = f", dated {day_name(reading.day)}" if reading.day else ""
    results.print(plain(f"{outcome}{dated}, from {reading.source}"), soft_wrap=True)
    if added.change == "earlier":
        results.print("The current version has a later date, and stays. --date sets another date.")
        return say(f"Next: companion policy diff {package} --from {version}", "dim")
    labels = ", ".join(kind.label for kind in types)
    results.print(f"It speaks of: {labels}." if types else "We found no data type named in it.")
    if added.answers:
        print_answer_changes(added.answers)
    command = "diff" if added.change == "changed" else "show"
    return say(f"Next: companion policy {command} {package}", "dim")

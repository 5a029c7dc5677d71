"""`companion policy`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from companion.cli.options import Country, Direct, Json, Package, Serial, type_option
from companion.cli.output import plain, print_json, results, say
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.text import counted, printable
from companion.store.database import open_store

app = typer.Typer(help="Add, refresh and read apps' privacy policies.", no_args_is_help=True)

Packages = Annotated[list[str] | None, typer.Argument(help="Only these apps.")]


class Grouping(StrEnum):
    TYPE = "type"
    TOPIC = "topic"


@app.command()
def add(
    package: Package,
    file_or_url: Annotated[
        str | None, typer.Argument(help="HTML, MHTML, PDF, Markdown or text.")
    ] = None,
    country: Country = None,
    json: Json = False,
) -> None:
    """Store an app's policy from a file, or fetch it from an address or the app's Play page."""
    from companion.jobs.policies.read import add_policy

    with open_store() as db:
        added = add_policy(db, package, file_or_url, country=country)
    policy = added.policy
    types = [kind for kind in DataType if policy.reading.types.get(kind)]
    if json:
        facts = {"version": policy.version, "source": policy.reading.source, "types": types}
        return print_json({"package": package, "status": added.change, **facts})
    outcome = {
        "added": f"Added the policy of {package}",
        "changed": f"Stored version {policy.version} of the policy of {package}",
        "unchanged": f"No change in the policy of {package}",
    }[added.change]
    results.print(plain(f"{outcome}, from {policy.reading.source}"), soft_wrap=True)
    labels = ", ".join(kind.label for kind in types)
    results.print(f"It speaks of: {labels}." if types else "We found nothing on the 12 data types.")
    command = "diff" if added.change == "changed" else "show"
    return say(f"Next: companion policy {command} {package}", "dim")


@app.command()
def sync(
    packages: Packages = None,
    listed: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Package names or Play links.")
    ] = None,
    stored: Annotated[bool, typer.Option("--stored", help="Only refresh; use no phone.")] = False,
    missing: Annotated[bool, typer.Option("--missing", help="Only apps with no policy.")] = False,
    country: Country = None,
    serial: Serial = None,
    direct: Direct = None,
    json: Json = False,
) -> None:
    """Fetch the policies of the phone's apps, and refresh stored ones. Google learns which apps."""
    from companion.cli.policy.sync import run_sync
    from companion.jobs.policies.selection import packages_to_sync

    with open_store() as db:
        wanted = packages_to_sync(
            db, packages or (), listed, stored=stored, missing=missing, serial=serial, direct=direct
        )
        if not wanted:
            return say("There is nothing to fetch.")
        raise typer.Exit(not run_sync(db, wanted, json, country))


@app.command("list")
def list_(json: Json = False) -> None:
    """List the stored policies."""
    from companion.cli.policy.views import print_entries
    from companion.jobs.policies.index import list_policies

    with open_store() as db:
        entries = list(list_policies(db))
    if not entries:
        say("No policy is stored yet. Run `companion policy sync`, or `companion policy add`.")
    elif json:
        for entry in entries:
            print_json(entry)
    else:
        print_entries(entries)


@app.command()
def show(
    package: Package,
    by: Annotated[Grouping, typer.Option(help="Summarise by data type or topic.")] = Grouping.TYPE,
    only: Annotated[DataType | None, type_option("Every quote on this.")] = None,
    version: Annotated[int | None, typer.Option(min=1, help="An earlier version.")] = None,
    json: Json = False,
) -> None:
    """Summarise a stored policy on one page, in its own words."""
    from companion.cli.policy import views
    from companion.jobs.policies.read import stored_policy
    from companion.jobs.policies.topics import quotes_by_topic

    if only and by is Grouping.TOPIC:
        raise typer.BadParameter("--type and --by topic do not go together.")
    with open_store() as db:
        policy = stored_policy(db, package, version)
        topics = quotes_by_topic(db, package, policy) if by is Grouping.TOPIC else None
    reading = policy.reading
    if json:
        facts = {"package": package, "version": policy.version, "added_at": policy.added_at}
        facts |= structs.asdict(reading) | ({"topics": topics} if topics is not None else {})
        return print_json(facts | ({"types": {only: reading.types.get(only, [])}} if only else {}))
    views.print_header(package, policy, stored=True)
    if topics is not None:
        return views.print_by_topic(topics)
    if only:
        return views.print_one_type(reading, only)
    views.print_by_type(reading)
    return say(f"\nEvery quote on one type: companion policy show {package} --type email", "dim")


@app.command()
def read(
    files_or_urls: Annotated[list[str], typer.Argument(help="HTML, MHTML, PDF, Markdown or text.")],
    json: Json = False,
) -> None:
    """Read policies without storing them. An address is fetched."""
    from companion.cli.policy.views import print_by_type, print_header
    from companion.jobs.policies.read import load_policy

    failed = False
    for index, source in enumerate(files_or_urls):
        try:
            policy = load_policy(source)
        except CompanionError as error:
            failed = True
            if json:
                print_json({"source": printable(source), "error": printable(str(error))})
            else:
                say(f"Error: {error}", "red")
            continue
        if json:
            print_json(structs.replace(policy.reading, source=printable(source)))
        else:
            results.line(2 * bool(index))
            print_header(policy.reading.source, policy, stored=False)
            print_by_type(policy.reading)
    raise typer.Exit(failed)


@app.command()
def diff(
    package: Package,
    old: Annotated[int | None, typer.Option("--from", min=1, help="The older version.")] = None,
    new: Annotated[int | None, typer.Option("--to", min=1, help="The newer version.")] = None,
    json: Json = False,
) -> None:
    """Show what changed for each data type, by default in the newest version."""
    from companion.cli.policy.changes import print_diff
    from companion.jobs.policies.diff import diff_policy

    with open_store() as db:
        found = diff_policy(db, package, old, new)
    if found is None:
        say(f"The policy of {package} has one version. `companion policy sync` checks for more.")
    elif json:
        print_json(found)
    else:
        print_diff(found)


@app.command()
def ask(
    package: Package,
    questions: Annotated[
        list[str], typer.Argument(help='Each in quotes, such as "Do they sell my data?"')
    ],
    json: Json = False,
) -> None:
    """Answer questions with the policy's own sentences."""
    from companion.cli.policy.answers import print_answer
    from companion.jobs.policies.ask import ask_policy

    if not all(question.strip() for question in questions):
        raise typer.BadParameter("A question is empty.")
    with open_store() as db:
        answers = ask_policy(db, package, [printable(question) for question in questions])
    if not json:
        results.print(f"What the policy of {package} says", style="dim")
    for answer in answers:
        if json:
            print_json({"package": package, **structs.asdict(answer)})
        else:
            print_answer(answer)


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="Such as policies.jsonl.gz.")],
    packages: Packages = None,
) -> None:
    """Write the stored policies, with every version, to one file for another machine."""
    from companion.jobs.policies.index import export_policies

    with open_store() as db:
        done = export_policies(db, file, packages or ())
    say(f"Wrote {counted(done.versions, 'version')} of {counted(done.apps, 'app')} to {file}")


@app.command("import")
def import_(file: Annotated[Path, typer.Argument(help="Made by `policy export`.")]) -> None:
    """Add the policies in an exported file. Nothing that is stored is lost."""
    from companion.jobs.policies.index import import_policies

    with open_store() as db:
        done = import_policies(db, file)
    added = f"Imported {counted(done.versions, 'version')} of {counted(done.apps, 'app')}."
    say(added if done.versions else "The store already has all of it.")


@app.command()
def remove(packages: Annotated[list[str], typer.Argument(help="Package names.")]) -> None:
    """Delete apps' policies, with every version."""
    from companion.jobs.policies.index import remove_policy

    failed = False
    with open_store() as db:
        for package in packages:
            try:
                remove_policy(db, package)
                say(f"Removed the policy of {package}.")
            except CompanionError as error:
                failed = True
                say(f"Error: {error}", "red")
    raise typer.Exit(failed)

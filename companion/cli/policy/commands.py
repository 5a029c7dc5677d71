"""`companion policy`."""

from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from companion.cli.options import Country, Direct, Json, Package, Serial, type_option
from companion.cli.output import print_json, progress_bar, results, say
from companion.core.comparison import Filters, Order
from companion.core.datatypes import DataType
from companion.core.errors import CompanionError
from companion.core.policy import Fact, Right
from companion.core.text import counted, printable
from companion.store.database import open_store

app = typer.Typer(
    help="Add, refresh, read and compare apps' privacy policies.", no_args_is_help=True
)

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
    dated: Annotated[
        datetime | None,
        typer.Option(
            "--date",
            formats=["%Y-%m-%d"],
            metavar="YYYY-MM-DD",
            help="This version's date, in place of its own. An older copy goes into the history.",
        ),
    ] = None,
    country: Country = None,
    json: Json = False,
) -> None:
    """Store an app's policy from a file, or fetch it from an address or the app's Play page."""
    from companion.cli.policy.added import print_added
    from companion.jobs.policies.read import add_policy

    with open_store() as db:
        day = dated.date() if dated else None
        added = add_policy(db, package, file_or_url, country=country, dated=day)
    print_added(package, added, json)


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
    """Summarise a stored policy: its facts, then an answer and a quote for each data type."""
    from companion.cli.policy import views
    from companion.jobs.policies.read import stored_policy
    from companion.jobs.policies.topics import quotes_by_topic
    from companion.notes.cards.facts import with_limited_facts_apart

    if only and by is Grouping.TOPIC:
        raise typer.BadParameter("--type and --by topic do not go together.")
    with open_store() as db:
        policy = stored_policy(db, package, version)
        topics = quotes_by_topic(db, package, policy) if by is Grouping.TOPIC else None
    reading = policy.reading
    if json:
        facts = {"package": package, "version": policy.version, "added_at": policy.added_at}
        facts |= structs.asdict(with_limited_facts_apart(reading))
        facts |= {"topics": topics} if topics is not None else {}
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
    from companion.notes.cards.facts import with_limited_facts_apart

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
            reading = with_limited_facts_apart(policy.reading)
            print_json(structs.replace(reading, source=printable(source)))
        else:
            results.line(2 * bool(index))
            print_header(policy.reading.source, policy, stored=False)
            print_by_type(policy.reading)
    raise typer.Exit(failed)


@app.command()
def compare(
    packages_or_files: Annotated[
        list[str] | None,
        typer.Argument(help="Stored apps or policies' files. By default, all apps."),
    ] = None,
    facts: Annotated[
        list[Fact] | None,
        typer.Option(
            "--fact",
            metavar="FACT",
            case_sensitive=False,
            help=f"Only apps whose policy says yes to this: {', '.join(Fact)}.",
        ),
    ] = None,
    used: Annotated[list[DataType] | None, type_option("Only apps that collect or use it.")] = None,
    shared: Annotated[
        list[DataType] | None, type_option("Only apps that share or sell it.", "--shared")
    ] = None,
    sort: Annotated[Order, typer.Option(help="The order of the apps.")] = Order.CONCERN,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write CSV files and an offline page here.")
    ] = None,
    json: Json = False,
) -> None:
    """Put apps side by side: who sells your data, who trains AI on it, who gets your location."""
    from companion.cli.policy.comparison import print_comparison, print_comparison_json
    from companion.jobs.policies.compare import compare_policies, write_comparison

    filters = Filters(tuple(facts or ()), tuple(used or ()), tuple(shared or ()))
    with open_store() as db:
        compared = compare_policies(db, packages_or_files or (), filters, sort)
    if json:
        print_comparison_json(compared, packages_or_files or ())
    else:
        print_comparison(compared)
    for path in write_comparison(compared.comparison, out) if out else ():
        say(f"Wrote {path}")
    raise typer.Exit(bool(compared.failures))


@app.command()
def request(
    package: Package,
    access: Annotated[bool, typer.Option("--access", help="Ask for a copy of your data.")] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Ask for it to be deleted.")] = False,
    opt_out: Annotated[
        bool, typer.Option("--opt-out", help="Object to sale, targeted ads and AI training.")
    ] = False,
    json: Json = False,
) -> None:
    """Write a letter to the policy's contact address, citing its words. Nothing is sent."""
    from companion.cli.policy.letters import print_letter
    from companion.jobs.policies.request import request_letter

    if access + delete + opt_out != 1:
        raise typer.BadParameter("Give one of --access, --delete and --opt-out.")
    right = Right.ACCESS if access else Right.DELETE if delete else Right.OPT_OUT
    with open_store() as db:
        letter = request_letter(db, package, right)
    (print_json if json else print_letter)(letter)


@app.command()
def diff(
    package: Package,
    old: Annotated[int | None, typer.Option("--from", min=1, help="The older version.")] = None,
    new: Annotated[int | None, typer.Option("--to", min=1, help="The newer version.")] = None,
    json: Json = False,
) -> None:
    """Show what changed, by default in the newest version: facts, claims, then all the rest."""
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
def reread() -> None:
    """After an upgrade, read the stored policies again with today's reader. It uses no network."""
    from companion.jobs.policies import reread as job

    with open_store() as db, progress_bar() as bar:
        packages = job.outdated_packages(db)
        errors = list(filter(None, bar.track(job.reread(db, packages), len(packages))))
    for error in errors:
        say(f"Error: {error}", "red")
    done = f"Read {counted(len(packages) - len(errors), 'app')} again."
    say(done if packages else "Every reading is up to date.")
    raise typer.Exit(bool(errors))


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

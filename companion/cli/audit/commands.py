"""`companion audit`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cli.options import Direct, Json, Serial
from companion.cli.output import print_json, progress_bar, say
from companion.core.errors import CompanionError
from companion.core.text import counted

if TYPE_CHECKING:
    from companion.phone.adb.device import Phone

app = typer.Typer()


@app.command()
def audit(
    packages: Annotated[
        list[str] | None, typer.Argument(metavar="[PACKAGE]...", help="With none, rank all apps.")
    ] = None,
    session: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Audit a capture session, with its screens.")
    ] = None,
    latest: Annotated[
        bool, typer.Option("--latest", help="With --session: use today's stored policies.")
    ] = False,
    policy: Annotated[
        str | None,
        typer.Option(metavar="FILE_OR_URL", help="Audit against this policy; a URL is fetched."),
    ] = None,
    fail_on_gap: Annotated[
        bool, typer.Option("--fail-on-gap", help="Exit with 1 on a gap or a missing policy.")
    ] = False,
    no_phone: Annotated[bool, typer.Option("--no-phone", help="Leave permissions out.")] = False,
    serial: Serial = None,
    direct: Direct = None,
    json: Json = False,
) -> None:
    """Set an app's screens, permissions and Data safety section beside its policy."""
    from companion.cli.audit.view import print_audits
    from companion.jobs.audit import Failure, audit_apps, audit_session

    named = packages or []
    if session:
        results = audit_session(session, named, latest=latest, policy=policy)
    else:
        with ExitStack() as stack:
            phone = None if no_phone else _phone(stack, serial, direct, needed=fail_on_gap)
            bar = stack.enter_context(progress_bar())
            task = bar.add_task("Auditing")
            results = audit_apps(
                named,
                phone,
                policy=policy,
                progress=lambda done, total: bar.update(task, completed=done, total=total),
            )
    audits = [result for result in results if not isinstance(result, Failure)]
    if not json:
        print_audits(audits, ranking=not named and len(audits) > 1, tables=bool(named or session))
    for result in results:
        if json:
            print_json(result._asdict() if isinstance(result, Failure) else result)
        elif isinstance(result, Failure):
            say(f"Error: {result.error}", "red")

    # A check that passed for want of a policy would be no check.
    unchecked = [each.app for each in audits if each.policy is None]
    gaps = sum(len(each.gaps) for each in audits)
    if fail_on_gap and unchecked:
        say(f"Failed: no policy for {', '.join(unchecked)}. Add one, or give --policy.", "red")
    if fail_on_gap and gaps:
        say(f"Failed: {counted(gaps, 'gap')} found.", "red")
    raise typer.Exit(len(audits) < len(results) or (fail_on_gap and bool(gaps or unchecked)))


def _phone(
    stack: ExitStack, serial: str | None, direct: str | None, *, needed: bool
) -> "Phone | None":
    from companion.phone.adb.connect import connect

    try:
        return stack.enter_context(connect(serial, direct))
    except CompanionError as error:
        if needed or serial or direct:
            raise CompanionError(f"{error} To audit without permissions, add --no-phone.") from None
        say(f"Going on without permissions. {error}", "yellow")
        return None

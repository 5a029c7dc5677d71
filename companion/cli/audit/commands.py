"""`companion audit`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.options import Direct, Json, Serial
from companion.cli.output import print_json, progress_bar, say

app = typer.Typer()


@app.command()
def audit(
    packages: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PACKAGE]...", help="With none, list all apps, those with the most gaps first."
        ),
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
    """Compare an app's screens, permissions and Data safety section with its policy."""
    from companion.cli.audit.view import print_audits
    from companion.jobs import audit as job

    named = packages or []
    if session:
        results = job.audit_session(session, named, latest=latest, policy=policy)
    else:
        connection = job.phone_for_audit(
            serial, direct, required=fail_on_gap, notice=lambda text: say(text, "yellow")
        )
        with nullcontext() if no_phone else connection as phone, progress_bar() as bar:
            task = bar.add_task("Auditing")
            results = job.audit_apps(
                named,
                phone,
                policy=policy,
                progress=lambda done, total: bar.update(task, completed=done, total=total),
            )
    audits = [result for result in results if not isinstance(result, job.AuditFailure)]
    if not json:
        print_audits(audits, ranking=not named and len(audits) > 1, tables=bool(named or session))
    for result in results:
        if json:
            print_json(result)
        elif isinstance(result, job.AuditFailure):
            say(f"Error: {result.error}", "red")
    verdict = job.judge(results, fail_on_gap=fail_on_gap)
    for reason in verdict.reasons:
        say(f"Failed: {reason}", "red")
    raise typer.Exit(verdict.failed)

"""`companion audit`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.options import Direct, Json, Serial
from companion.cli.output import print_json, progress_bar, say

app = typer.Typer()

_FILES = "From the app's files, with no phone"


def _file_option(metavar: str, text: str) -> object:
    return typer.Option(metavar=metavar, help=text, rich_help_panel=_FILES)


@app.command()
def audit(
    packages: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PACKAGE]...", help="With none, list all apps, those with the most gaps first."
        ),
    ] = None,
    screens: Annotated[
        Path | None, _file_option("DIR", "Screenshots, at any depth, or a screen recording.")
    ] = None,
    apk: Annotated[
        list[Path] | None, _file_option("FILE", "The app. Repeat it for each split.")
    ] = None,
    manifest: Annotated[
        Path | None, _file_option("FILE", "Its AndroidManifest.xml, in place of --apk.")
    ] = None,
    data_safety: Annotated[
        Path | None, _file_option("FILE", "Play Console's CSV export, or a saved Play page.")
    ] = None,
    out: Annotated[
        Path | None, _file_option("DIR", "Write a blanked session and its report here.")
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
        bool,
        typer.Option("--fail-on-gap", help="Exit with 1 on a gap, or if nothing was compared."),
    ] = False,
    accept: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Known gaps, which fail no check.")
    ] = None,
    no_phone: Annotated[
        bool, typer.Option("--no-phone", help="Read no permissions or code from a phone.")
    ] = False,
    serial: Serial = None,
    direct: Direct = None,
    json: Json = False,
) -> None:
    """Compare an app's screens, permissions, trackers and Data safety form with its policy."""
    named, from_files = packages or [], screens or apk or manifest or data_safety or out
    if from_files and len(named) != 1:
        raise typer.BadParameter("The files are those of one app. Name that one PACKAGE.")
    if from_files and (session or serial or direct):
        raise typer.BadParameter("An app's files do not go with --session, --serial or --direct.")
    if apk and manifest:
        raise typer.BadParameter("--manifest stands in for --apk. Give one of them.")

    from companion.cli.audit.view import print_audits, print_verdict
    from companion.jobs.audit.accept_file import read_accepted
    from companion.jobs.audit.results import AuditFailure, judge

    accepted, report = read_accepted(accept) if accept else None, None
    with progress_bar() as bar:
        task = bar.add_task("Auditing")

        def progress(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        if from_files:
            from companion.jobs.audit.app_files import AppFiles
            from companion.jobs.audit.from_files import audit_files

            files = AppFiles(screens, apk or (), manifest, data_safety, policy, accept)
            results, report = audit_files(named[0], files, out, progress)
        elif session:
            from companion.jobs.audit.session import audit_session

            results = audit_session(session, named, latest=latest, policy=policy, accepted=accepted)
        else:
            from companion.jobs.audit.apps import audit_apps, phone_for_audit

            connection = phone_for_audit(serial, direct, required=fail_on_gap, notice=_warn)
            with nullcontext() if no_phone else connection as phone:
                results = audit_apps(
                    named,
                    phone,
                    policy=policy,
                    accepted=accepted or (),
                    progress=progress,
                    notice=_warn,
                )
    audits = [result for result in results if not isinstance(result, AuditFailure)]
    if not json:
        print_audits(audits, ranking=not named and len(audits) > 1, tables=bool(named or session))
    for result in results:
        if json:
            print_json(result)
        elif isinstance(result, AuditFailure):
            say(f"Error: {result.error}", "red")
    if report:
        say(f"Report: {report}")
    verdict = judge(results, accepted or (), fail_on_gap=fail_on_gap)
    print_verdict(verdict, audits)
    raise typer.Exit(verdict.failed)


def _warn(text: str) -> None:
    say(text, "yellow")

"""In CI, a skipped test fails unless .ci/allowed-skips.toml lists it with its reason.

Otherwise a missing program would switch tests off, and nobody would notice.
"""

import os
import tomllib

import pytest

ALLOWED_SKIPS = ".ci/allowed-skips.toml"


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _fail_unlisted_skip((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return _fail_unlisted_skip((yield), collector.config)


def _fail_unlisted_skip(report, config):
    if not os.environ.get("CI") or not report.skipped or hasattr(report, "wasxfail"):
        return report
    allowed = tomllib.loads((config.rootpath / ALLOWED_SKIPS).read_text(encoding="utf-8"))
    test = report.nodeid.partition("[")[0]
    reason = report.longrepr[2].removeprefix("Skipped: ")
    if allowed.get(test) != reason:
        report.outcome = "failed"
        report.longrepr = (
            f"Skipped in CI: {reason}. Install what it needs in .ci/run, or add this line to "
            f'{ALLOWED_SKIPS}:\n"{test}" = "{reason}"'
        )
    return report

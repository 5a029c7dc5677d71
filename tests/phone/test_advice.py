import ast
from pathlib import Path

import companion
from companion.phone.advice import advice


def test_all_advice_that_the_code_asks_for_exists_and_gets_its_values():
    """Most is given only when a phone misbehaves, so a mistyped name would otherwise wait."""
    calls = [
        node
        for file in Path(companion.__file__).parent.rglob("*.py")
        if "advice(" in (source := file.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "advice"
    ]
    assert len(calls) > 20
    for call in calls:
        assert advice(call.args[0].value, **{keyword.arg: "" for keyword in call.keywords})

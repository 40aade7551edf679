"""What the tests, the benchmarks and the docs' scripts share is in `harness`."""

import ast

import pytest

from harness.process import ROOT

TOOLS = {"tests", "bench", "docs"}


def packages_imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


@pytest.mark.parametrize("folder", [*sorted(TOOLS), "harness"])
def test_tests_benchmarks_and_docs_are_imported_only_by_themselves(folder):
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    assert not [
        f"{file.relative_to(ROOT)} imports {package}"
        for file in files
        for package in packages_imported_by(file)
        if package in TOOLS - {folder}
    ]

import os
from functools import partial

import pytest
import pytest_asyncio

from harness.demo.launch import running_demo
from harness.demo.visitor import find_chromium, open_browser, visit


@pytest.fixture
def demo(tmp_path):
    return partial(running_demo, tmp_path)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    if not find_chromium():
        assert os.environ.get("TEST_NEEDS_BROWSER") != "1", "chromium is not on PATH"
        pytest.skip("needs chromium on PATH")
    async with open_browser() as browser:
        yield browser


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def url(browser, tmp_path_factory):
    """One demo for a file's tests, since a start takes seconds."""
    async with running_demo(tmp_path_factory.mktemp("demo")) as (process, url, _):
        yield url
        process.terminate()
        _, complaints = await process.communicate()
    assert complaints.decode() == ""


@pytest_asyncio.fixture(loop_scope="session")
async def visitor(browser, url):
    async with visit(browser, url) as visitor:
        yield visitor

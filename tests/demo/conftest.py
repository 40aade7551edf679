from functools import partial

import pytest
import pytest_asyncio

from harness.demo.launch import running_demo
from harness.demo.visitor import visit


@pytest.fixture
def demo(tmp_path):
    return partial(running_demo, tmp_path)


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

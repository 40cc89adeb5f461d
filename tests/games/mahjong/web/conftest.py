import pytest

from tests.server.conftest import server  # noqa: F401
from tests.server.web.conftest import browser, visit  # noqa: F401

# Laying out the tiles' faces is most of the cost of showing a scene.
WITHOUT_FACES = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".tile .art { display: none }");
  document.adoptedStyleSheets.push(sheet);
}"""


@pytest.fixture(scope="module")
def reader(server, browser):  # noqa: F811
    """One page for all of a module's scenes, since opening one takes longer than most tests."""
    from tests.server.web.driving import Person

    person = Person(browser, server.url, painted=False)
    person.page.evaluate(WITHOUT_FACES)
    yield person
    person.context.close()
    assert person.errors == []

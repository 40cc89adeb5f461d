import pytest

from tests.server.web import chromium

# Laying out the tiles' faces is most of the cost of showing a scene.
WITHOUT_FACES = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".tile .art { display: none }");
  document.adoptedStyleSheets.push(sheet);
}"""


@pytest.fixture(scope="module")
def browser():
    return chromium.started()


@pytest.fixture
def visit(browser):
    """Opens an address as a new person. Whatever their console complains of fails the test.

    The page is laid out but not painted, unless `painted` is given, as a screenshot needs.
    """
    from tests.server.web.driving import Person

    people = []

    def visit(url, *device, painted=False, **options):
        people.append(Person(browser, url, *device, painted=painted, **options))
        return people[-1]

    yield visit
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors] == []


@pytest.fixture(scope="module")
def reader(server, browser):
    """One page for all of a module's scenes, since opening one takes longer than most tests."""
    from tests.server.web.driving import Person

    person = Person(browser, server.url, painted=False)
    person.page.evaluate(WITHOUT_FACES)
    yield person
    person.context.close()
    assert person.errors == []

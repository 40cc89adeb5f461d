import pytest

# Painting the tiles' faces is most of the cost of showing a scene.
WITHOUT_FACES = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".tile .art { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""


@pytest.fixture(scope="module")
def browser():
    """By module, since Playwright holds the thread's event loop, which other tests need."""
    from tests.server.web.driving import launch, sync_api

    with sync_api.sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens an address as a new person. Whatever their console complains of fails the test."""
    from tests.server.web.driving import Person

    people = []

    def visit(url, *device, **options):
        people.append(Person(browser, url, *device, **options))
        return people[-1]

    yield visit
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors] == []


@pytest.fixture(scope="module")
def reader(server, browser):
    """One page for all of a module's scenes, since opening one takes longer than most tests."""
    from tests.server.web.driving import Person

    person = Person(browser, server.url)
    person.page.evaluate(WITHOUT_FACES)
    yield person
    person.context.close()
    assert person.errors == []

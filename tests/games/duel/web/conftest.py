from tests.server.conftest import server  # noqa: F401
from tests.server.web.conftest import browser, reader, visit  # noqa: F401

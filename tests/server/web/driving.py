"""People at real browsers: each has a page of their own, and plays by pressing what it shows."""

import shutil

import pytest

sync_api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
expect = sync_api.expect

PATIENCE = 60_000  # milliseconds; reached only when a test is failing
HOME_NETWORK = "paipu.test"  # unlike localhost, not a secure context
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ALL_PASSED = dict.fromkeys(["commitment", "nonce", "receipts", "deal", "cards"], "passed")
# A transparent page is laid out and takes presses like any other, but its pixels are never made.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets.push(sheet);
}"""

expect.set_options(timeout=PATIENCE)


def launch(playwright):
    # The headless shell draws no window around the page, and so does half the work.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("Chromium is not on PATH")
    flags = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"]
    return playwright.chromium.launch(executable_path=path, args=flags)


class Person:
    def __init__(self, browser, url, device=DESKTOP, painted=True, **options):
        options = {"locale": "en-GB", "reduced_motion": "reduce", **device, **options}
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE)
        if not painted:
            self.context.add_init_script(UNPAINTED)
        self.touches = options.get("has_touch", False)
        self.page = page = self.context.new_page()
        self.find = page.locator
        self.errors = []
        self.forgiven = []
        self.hints = 2
        page.on("console", self._note)
        page.on("pageerror", lambda error: self.errors.append(f"{error}\n{error.stack}"))
        page.goto(url)

    def _note(self, line):
        if line.type == "error" and not any(words in line.text for words in self.forgiven):
            self.errors.append(line.text)

    def forgive(self, *words):
        """Drops the complaints about requests that the test has made fail, and their retries."""
        self.forgiven += words
        self.errors[:] = [each for each in self.errors if not any(w in each for w in words)]

    def press(self, target, **options):
        """A locator, or a button or link by its exact words."""
        if isinstance(target, str):
            target = self.find(f":is(button, a):is(:text-is('{target}'), [aria-label='{target}'])")
        self.uncover()
        (target.tap if self.touches else target.click)(**options)

    def uncover(self):
        """Saves the half second for which a second press at the same spot is ignored."""
        self.page.evaluate("document.querySelectorAll('.press-cover').forEach(c => c.remove())")

    def offer(self, game, words):
        return self.find(f".offer[data-game={game}] button:text-is('{words}')")

    def open_table(self, game, name=None, **choices):
        """Opens a table from the lobby, with bots that do not dawdle; gives the invite link."""
        if name is not None:
            self.page.get_by_label("Your name").fill(name)
        self.press(self.offer(game, "New table, for friends"))
        unpaused = {"Pause for claims": "None"} if game in ("mahjong", "riichi") else {}
        for label, choice in {"Bots’ pace": "Instant", **unpaused, **choices}.items():
            self.find(f"label:has-text('{label}') select").select_option(label=choice)
        self.press("Open the table")
        return self.page.get_by_label("Link", exact=True).input_value()

    def sit(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Sit down")

    @property
    def table(self):
        return self.page.url.rpartition("/")[2]

    def await_turn(self):
        """Whether there is a move to make, rather than a result to read."""
        self.find(".stage[data-acting][aria-busy=false], .result").first.wait_for()
        return not self.find(".result").count()

    def press_a_move(self):
        """Gives the number of the turn that it was made in."""
        game, turn = self.find(".stage").evaluate("({ dataset }) => [dataset.game, dataset.turn]")
        MOVES.get(game, _any_move)(self)
        return int(turn)

    def move(self):
        turn = self.press_a_move()
        self.find(f".stage:not([data-turn='{turn}'])").wait_for()

    def play(self, moves=1_000):
        for _ in range(moves):
            if not self.await_turn():
                return
            self.move()

    def hand(self):
        cards = self.find("[data-hand] button")
        return cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    def overflow(self):
        """How far the page can scroll, across and down."""
        return self.find("html").evaluate(
            "page => [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight]"
        )

    def quit(self):
        self.press("Quit")
        self.press(self.find("dialog .danger"))

    def check_fairness(self):
        """Each check's outcome: passed, failed or skipped."""
        self.press("Was this deal fair?")
        self.find(".verdict").wait_for()
        outcomes = "all => Object.fromEntries(all.map(li => [li.dataset.check, li.className]))"
        return self.find("[data-check]").evaluate_all(outcomes)

    def save(self, words):
        with self.page.expect_download() as download:
            self.press(words)
        return download.value.path()


def against_bots(person, game, **choices):
    person.open_table(game, **choices)
    person.press("Start with bots")


def _doudizhu_move(person):
    """Bids the most, leads its lowest card, follows a few hints, which are slow, and passes."""
    if not person.find(".actions [data-key=pass]").count():
        person.press(person.find("[data-hand] button").last)
    elif person.find(".hint").count():
        if not person.hints:
            return person.press("Pass")
        person.hints -= 1
        person.press("Hint")
        return person.press(person.find(".actions :is(.hinted, [data-key=play]:enabled)"))
    return person.press(person.find(".actions button:enabled").last)


def _mahjong_move(person):
    calls = person.find(".mj-call")
    if calls.count():
        return person.press(calls.first)
    tile = person.find(".mj-hand button").last
    person.press(tile)
    if person.touches:
        person.press(tile)
    return None


def _riichi_move(person):
    """Makes no call but a win, and so never declares riichi, whose discards are made for it."""
    calls = person.find(".mj-call:is([data-key=pass], [data-key=next], .danger)")
    if calls.count():
        return person.press(calls.first)
    tile = person.find(".mj-hand button").last
    for _ in range(1 + person.touches):
        person.press(tile)
    return None


def _duel_move(person):
    if person.find(".duel-mulligan").count():
        person.press(person.find("[data-hand] button").first)
        return person.press(person.find("[data-action]"))
    usable = person.find(".duel-minion.usable, .duel-card.usable")
    if not usable.count():
        return person.press("End turn")
    person.press(usable.first)
    targets = person.find("button[data-action]")
    person.press(targets.first)
    return person.find(".newcomer").count() and person.press(targets.first)


def _any_move(person):
    person.press(person.find(".actions button").last)


MOVES = {
    "doudizhu": _doudizhu_move,
    "mahjong": _mahjong_move,
    "riichi": _riichi_move,
    "duel": _duel_move,
}

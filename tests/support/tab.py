"""A page's session on CPython, with a store that several can share."""

from support.app import Clock, link_of
from support.english import english
from support.saves import decode, merge

from game.browser.session import Session
from game.browser.storage.storage import ARCHIVE, RECENT, Storage
from game.core.buttons import Press
from game.modes import MODES
from game.saves.format import encode


class Store(dict):
    """Stands for localStorage: it has a quota, and can fail."""

    quota = 5_200_000
    readable = writable = True

    def __init__(self, texts=()):
        super().__init__(texts)
        self.written = []

    @classmethod
    def holding(cls, save):
        return cls({RECENT: encode(save, results=False), ARCHIVE: encode(save)})

    def get(self, key):
        if not self.readable:
            raise OSError
        return super().get(key)

    def put(self, key, text):
        if not self.writable or sum(map(len, {**self, key: text}.values())) > self.quota:
            raise OSError
        self[key] = text
        self.written.append(key)

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)

    def under(self, word):
        return [text for key, text in self.items() if word in key]

    @property
    def save(self):
        return merge(*(decode(self[key], ()).save for key in (RECENT, ARCHIVE)))


class Tab:
    """It hears of no other tab until it acts, like one that slept."""

    def __init__(self, store, address="", copy=None, seed=0):
        self.copy = {} if copy is None else copy
        self.storage = Storage(store, self.copy.__setitem__, MODES)
        saves = [self.storage.read(thorough=True)]
        saves += [self.storage.read_copy(*item) for item in self.copy.items()]
        self.session = Session(self.storage, Clock(seed=seed), saves, link_of(address))

    def press(self, name, value=""):
        self.session.dispatch(Press(name, value))
        return self

    def guess(self, *guesses):
        for guess in guesses:
            self.press("paste", guess).press("guess")
        return self

    @property
    def state(self):
        return self.session.state

    @property
    def guesses(self):
        return list(self.state.game.round.guesses)

    @property
    def notice(self):
        return english(self.state.notice.message) if self.state.notice else None

"""One open page: each action is merged with the store, applied, saved, then drawn."""

from collections.abc import Callable, Iterable

from game.app.actions import Action, Merge, Moment, Warn
from game.app.links import Link
from game.app.save import Save, merge
from game.app.state import State
from game.app.update import start, update
from game.browser import clock, dom
from game.browser.storage import FAILING, Storage

# Told of every new state, with the one before it.
Watcher = Callable[["Session", State | None], None]


class Session:
    def __init__(self, storage: Storage, saves: Iterable[Save | None], link: Link) -> None:
        self.storage = storage
        self.now: Moment = clock.now()
        self._watchers: list[Watcher] = []
        save = Save()
        for found in filter(None, saves):
            save = merge(save, found)
        self.state = start(save, link, self.now)
        self._keep()

    def watch(self, *watchers: Watcher) -> None:
        self._watchers += watchers
        for watcher in watchers:
            watcher(self, None)

    def dispatch(self, action: Action | None = None) -> None:
        """With no action, just catch up with the store and the clock."""
        if not dom.running():
            return
        shown, self.now = self.state, clock.now()
        self._catch_up(thorough=action is None or isinstance(action, Merge))
        self._apply(Merge(self.state.save) if action is None else action)
        if self.storage.has_new_results(self.state.save):
            self._catch_up(thorough=True)
        self._keep()
        for watcher in self._watchers:
            watcher(self, shown)

    def _apply(self, action: Action) -> None:
        self.state = update(self.state, action, self.now)

    def _catch_up(self, *, thorough: bool) -> None:
        if found := self.storage.read(thorough=thorough):
            self._apply(Merge(found))

    def _keep(self) -> None:
        self.storage.write(self.state.save)
        if notice := self.storage.news():
            self._apply(Warn(notice))
        elif self.state.notice == FAILING and not self.storage.failing:
            self.storage.recovered()
            self._apply(Warn(None))

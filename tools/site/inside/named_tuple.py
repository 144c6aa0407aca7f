"""Ships in the cut library, as the base that precompile.py gives each of the game's NamedTuples."""

from _collections import _tuplegetter  # type: ignore[import-not-found]


class Base(tuple[object, ...]):
    """It has the parts of a named tuple that the game uses. A subclass brings its `__new__`."""

    __slots__ = ()
    _fields: tuple[str, ...]

    def __init_subclass__(cls) -> None:
        for place, name in enumerate(cls._fields):
            setattr(cls, name, _tuplegetter(place, None))

    def _replace(self, /, **changes: object) -> "Base":
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"{type(self).__name__} has no field among {list(changes)}")
        return changed

    def _asdict(self) -> dict[str, object]:
        return dict(zip(self._fields, self, strict=True))

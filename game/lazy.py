"""Lets a name be offered without loading its module at launch."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

_DEFERRED: list[str] = []


def deferred(module: str, name: str) -> Callable[..., Any]:
    """Calls that function or class. Its module loads then, unless `load_next` has come to it."""
    _DEFERRED.append(module)
    return lambda *arguments, **named: getattr(import_module(module), name)(*arguments, **named)


def load_next() -> bool:
    """Load the module of one `deferred` name. False if none was left."""
    return bool(_DEFERRED and import_module(_DEFERRED.pop(0)))


def on_demand(package: str, **modules: str) -> Callable[[str], Any]:
    """The package's `__getattr__`, given the module of each name."""

    def find(name: str) -> Any:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{modules[name]}"), name)

    return find

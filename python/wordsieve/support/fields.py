"""Results as dataclasses, whose fields are what pandas makes columns of."""

from dataclasses import field
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)


def properties_as_fields(cls: Class) -> Class:
    """Goes under `@dataclass`, so that `dataclasses.asdict` gives the public properties too."""
    annotations = dict(cls.__annotations__)
    for name, member in list(vars(cls).items()):
        if isinstance(member, property) and not name.startswith("_"):
            annotations[name] = Any
            setattr(cls, name, field(default=member, init=False, repr=False, compare=False))
    cls.__annotations__ = annotations
    return cls

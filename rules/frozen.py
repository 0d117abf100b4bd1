"""Models that never change in place."""

from typing import Any, Self

from pydantic import BaseModel


class Frozen(BaseModel, frozen=True):
    def but(self, **fields: Any) -> Self:
        """A copy with these fields changed. They are not validated."""
        return self.model_copy(update=fields)

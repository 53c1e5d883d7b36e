"""What every suite is given."""

from dataclasses import dataclass
from pathlib import Path

from .product import Product


@dataclass(frozen=True)
class Context:
    folder: Path
    product: Product
    seed: int
    quick: bool

    def size(self, full: int) -> int:
        """How many inputs or rounds to use, given the number for a full run."""
        return max(1, full // 10) if self.quick else full

"""Pages of a list that only grows, numbered from its start so that each keeps its address."""

from typing import NamedTuple


class Paging(NamedTuple):
    """The last page takes in the remainder, so that the newest is never nearly empty."""

    total: int
    size: int

    @property
    def last(self) -> int:
        return max(1, self.total // self.size)

    def page_of(self, place: int) -> int:
        return min(place // self.size + 1, self.last)

    def places(self, page: int) -> range:
        return range((page - 1) * self.size, self.total if page == self.last else page * self.size)

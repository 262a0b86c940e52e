"""Which dice have been used.

An address is `period/open-or-secret/rule/roller/count`. Its label is the middle three parts.
"""

from attrs import Factory, define


def parts(address: str) -> tuple[int, str, int]:
    period, _, rest = address.partition("/")
    label, _, count = rest.rpartition("/")
    return int(period), label, int(count)


@define
class Tally:
    seeds: dict[int, str]
    """Each seed, by the first period that it serves. Only a fork has more than one."""
    period: int = 1
    counts: dict[str, int] = Factory(dict)
    gaps: dict[str, list[int]] = Factory(dict)
    """Counts that a correction freed while later ones stayed in use."""
    pinned: dict[str, int] = Factory(dict)
    """A freed count keeps its period, so that doing it again after a reveal fishes nothing."""

    def seed(self, period: int) -> str:
        seeds = self.seeds
        return seeds.get(period) or seeds[max(first for first in seeds if first <= period)]

    def lowest_free(self, label: str) -> str:
        count = min(self.gaps[label]) if label in self.gaps else self.counts.get(label, 0)
        period = self.pinned.get(f"{label}/{count}", self.period) if self.pinned else self.period
        return f"{period}/{label}/{count}"

    def is_free(self, address: str) -> bool:
        _, label, count = parts(address)
        return count >= self.counts.get(label, 0) or count in self.gaps.get(label, ())

    def take(self, address: str) -> None:
        label, _, digits = address.partition("/")[2].rpartition("/")
        count, top = int(digits), self.counts.get(label, 0)
        if count >= top:
            self.counts[label] = count + 1
            if count > top:
                self.gaps.setdefault(label, []).extend(range(top, min(count, top + _WIDEST_GAP)))
        elif count in self.gaps.get(label, ()):
            self.gaps[label].remove(count)
            if not self.gaps[label]:
                del self.gaps[label]

    def release(self, address: str) -> None:
        if not self.is_free(address):
            _, label, count = parts(address)
            self.gaps.setdefault(label, []).append(count)
        self.pin(address)

    def pin(self, address: str) -> None:
        period, label, count = parts(address)
        self.pinned[f"{label}/{count}"] = period


# Only a forged count could be further ahead, and it must not fill the memory.
_WIDEST_GAP = 100_000

"""The cover engine, on a matrix of the caller's own."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any

from ._bridge import Handle, call, long_call
from ._plain import decode
from ._values import Count

#: Exactly so much weight, or (least, most), where None is no limit.
Bounds = int | tuple[int, int | None]


class Matrix:
    """A weighted cover problem. A solution is a tuple of the indices of its options, ascending from 0.

    Each option is taken at most once. With costs, only the solutions of least total cost count.
    """

    def __init__(self, options: Iterable[Iterable[Hashable] | Mapping[Any, Any]], *,
                 bounds: Mapping[Any, Bounds] | None = None, secondary: Iterable[Hashable] = (),
                 costs: Iterable[int] | None = None) -> None:
        """An option lists its items, or maps each to a weight.

        An item needs a weight of exactly 1 unless `bounds` says otherwise. One in `secondary` may be left out, or
        used by one option; or by any number that map it to the same colour, which is any value but None.
        """
        needs = dict(bounds or {})
        colours: dict[Hashable, dict[Hashable, int]] = {item: {} for item in secondary}
        if clash := needs.keys() & colours.keys():
            raise ValueError(f"a secondary item has no bounds: {clash.pop()!r}")
        numbers = {item: number for number, item in enumerate([*needs, *colours])}
        rows = []
        for option in options:
            row: list[object] = []
            for item, value in option.items() if isinstance(option, Mapping) else ((one, None) for one in option):
                if item in colours and value is not None:
                    value = colours[item].setdefault(value, len(colours[item]))
                row += [numbers.setdefault(item, len(numbers)), value]
            rows.append(row)
        items = [len(colours[item]) if item in colours else _both_ends(needs.get(item, 1)) for item in numbers]
        self._handle = Handle(long_call("matrix", items=items, options=rows, costs=costs))

    @staticmethod
    def from_array(array: Iterable[Iterable[int]], *, bounds: int | Iterable[Bounds] = 1,
                   costs: Iterable[int] | None = None) -> "Matrix":
        """A row is an option and a column an item: 0/1 or whole weights, as lists or a NumPy array.

        `bounds` is one number for all columns, or has an entry for each.
        """
        rows = [list(row) for row in (array.tolist() if hasattr(array, "tolist") else array)]
        width = len(rows[0]) if rows else 0
        each = list(bounds) if isinstance(bounds, Iterable) else [bounds] * width
        for index, row in enumerate(rows):
            if len(row) != len(each):
                raise ValueError(f"row {index} has {len(row)} columns, and there are bounds for {len(each)}")
        options = [{column: _whole(weight) for column, weight in enumerate(row) if weight} for row in rows]
        return Matrix(options, bounds=dict(enumerate(each)), costs=costs)

    def solve(self, *, steps: int | None = None, threads: int = 1, seed: int | None = None) -> tuple[int, ...] | None:
        """None if there is no solution. Raises BudgetError if the steps run out."""
        found = long_call("solveMatrix", matrix=self._handle, steps=steps, threads=threads, seed=seed)
        return None if found is None else tuple(found)

    def solutions(self, *, seed: int | None = None) -> Iterator[tuple[int, ...]]:
        """Finds them as the loop asks for them, a few milliseconds' worth at a time."""
        search = Handle(long_call("searchMatrix", matrix=self._handle, seed=seed))
        while True:
            found = call("stepMatrix", search=search)
            yield from map(tuple, found["solutions"])
            if found["finished"]:
                return

    def count(self, *, steps: int | None = None, threads: int = 1) -> Count:
        """Its `objective` is the least cost."""
        return decode(Count, long_call("countMatrix", matrix=self._handle, steps=steps, threads=threads))


def _both_ends(bounds: Bounds) -> tuple[int, int | None]:
    ends: Any = bounds if isinstance(bounds, Iterable) else (bounds, bounds)
    least, most = ends
    return least, most


def _whole(weight: float) -> int:
    """Arrays are often of booleans, or of floats that are whole."""
    if weight != int(weight):
        raise ValueError(f"a weight must be a whole number, not {weight}")
    return int(weight)

"""Times pseudokit and its peers by turns on one input, and compares them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from .bench import Bench, Line
from .cost import Command, Cost, cost, typical
from .peers import NotInstalledError, Peer

RUNS = 3


class Side(NamedTuple):
    command: Callable[[Path], Command]  # For an empty output folder.
    accuracy: Callable[[Path], str]  # Of that folder afterwards.
    start_up: Callable[[Path], Command] | None = None  # The same work on next to nothing.


class Rival(NamedTuple):
    peer: Peer
    side: Callable[[Path], Side]  # For its environment.
    goal: float | None  # Its CPU time over ours.
    memory_goal: float | None = None  # Its memory over ours.
    runs: int = RUNS
    remark: str = ""


class _Result(NamedTuple):
    cost: Cost
    net: float | None  # CPU seconds without start-up.
    accuracy: str


def contest(
    bench: Bench, given: str, ours: Side, rivals: Sequence[Rival], cores: int
) -> list[Line]:
    present, absent = {}, []
    for rival in rivals:
        try:
            present[rival] = rival.side(rival.peer.home(bench.peers))
        except NotInstalledError as error:
            verdict = {"Goal": _goal(rival), "Met": False if rival.goal else None}
            absent.append({"Tool": _name(rival), **verdict, "Note": f"not installed: {error}"})
    entries = [(ours, RUNS), *((side, rival.runs) for rival, side in present.items())]
    own, *theirs = _by_turns(bench, entries, cores)
    lines: list[Line] = [{"Input": given, "Tool": "pseudokit", **_cells(own)}]
    for rival, result in zip(present, theirs, strict=True):
        lines.append({"Tool": _name(rival), **_cells(result), **_verdict(rival, own, result)})
    return lines + absent


def _by_turns(bench: Bench, entries: list[tuple[Side, int]], cores: int) -> list[_Result]:
    whole: dict[Side, list[Cost]] = {side: [] for side, _ in entries}
    starts: dict[Side, list[Cost]] = {side: [] for side, _ in entries}
    outs = {}
    for turn in range(bench.runs or RUNS):
        for side, runs in entries:
            if turn < (bench.runs or runs):
                outs[side] = bench.fresh()
                whole[side].append(cost(side.command(outs[side]), cores))
                if side.start_up:
                    starts[side].append(cost(side.start_up(bench.fresh()), cores))
    results = []
    for side, out in outs.items():
        spent = typical(whole[side])
        net = spent.cpu - typical(starts[side]).cpu if side.start_up else None
        results.append(_Result(spent, net, side.accuracy(out)))
    return results


def _cells(result: _Result) -> Line:
    cpu, wall, megabytes = result.cost.cells().items()
    return dict([cpu, ("Net CPU s", result.net), wall, megabytes, ("Accuracy", result.accuracy)])


def _verdict(rival: Rival, ours: _Result, theirs: _Result) -> Line:
    cpu, wall, memory = (its / own for its, own in zip(theirs.cost, ours.cost, strict=True))
    net = theirs.net / ours.net if theirs.net and ours.net and ours.net > 0 else None
    ratios = {"CPU ratio": cpu, "Net ratio": net, "Wall ratio": wall, "Memory ratio": memory}
    if rival.goal is None:
        return ratios
    times = [cpu, net or 0] if ours.net is not None else [cpu]
    is_met = min(times) >= rival.goal and memory >= (rival.memory_goal or 0)
    return ratios | {"Goal": _goal(rival), "Met": is_met}


def _name(rival: Rival) -> str:
    return ", ".join(filter(None, [rival.peer.name, rival.remark]))


def _goal(rival: Rival) -> str:
    memory = f", memory {rival.memory_goal}" if rival.memory_goal else ""
    return f"{rival.goal}{memory}" if rival.goal else ""

"""Times rivals in turns, so that a busy machine slows them alike."""

from collections.abc import Callable
from time import process_time
from timeit import Timer

ROUNDS = 9
TURN = 0.02  # seconds


def best_times(*rivals: Callable[[], object]) -> list[float]:
    """Each one's processor time for a call, in seconds, in its best round."""
    timers = [Timer(rival, timer=process_time) for rival in rivals]
    calls = [1 + int(TURN / max(min(timer.repeat(2, 1)), 1e-6)) for timer in timers]
    rounds = [
        [timer.timeit(number) / number for timer, number in zip(timers, calls, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [min(times) for times in zip(*rounds, strict=True)]

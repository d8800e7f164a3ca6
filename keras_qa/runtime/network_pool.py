"""Sharing LiteRT interpreters, which are not thread-safe, between threads and across `fork`."""

import contextlib
import ctypes
import os
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from keras_qa.runtime.network import Network

Item = TypeVar("Item")
Result = TypeVar("Result")

# The matrices of one window are too small to occupy more threads.
_MAX_INTRA_OP_THREADS = 4


def count_available_cpus() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class NetworkPool:
    """Runs up to `num_threads` tasks at a time, each on its own lazily created `Network`.

    Concurrent tasks get single-threaded networks, which gives the highest throughput. A task that
    runs alone gets a multi-threaded network, which gives the lowest latency.

    Args:
        create_network: Called with the network's thread count.
        num_threads: The number of CPU cores to use.
    """

    def __init__(self, create_network: Callable[[int], Network], num_threads: int) -> None:
        self.num_threads = num_threads
        self._create_network = create_network
        self._reset()
        _POOLS.add(self)

    def map(
        self, function: Callable[[Network, Item], Result], items: Sequence[Item]
    ) -> list[Result]:
        """Returns `function(network, item)` for each item, computed in parallel."""
        if len(items) <= 1 or self.num_threads == 1:
            return [self._run_task(function, item, True) for item in items]
        with ThreadPoolExecutor(self.num_threads) as executor:
            return list(executor.map(lambda item: self._run_task(function, item, False), items))

    def _run_task(
        self, function: Callable[[Network, Item], Result], item: Item, is_only_task: bool
    ) -> Result:
        with self._semaphore, self._acquire_network(is_only_task) as network:
            return function(network, item)

    @contextlib.contextmanager
    def _acquire_network(self, is_only_task: bool) -> Iterator[Network]:
        with self._lock:
            runs_alone = is_only_task and self._active_count == 0
            thread_count = min(self.num_threads, _MAX_INTRA_OP_THREADS) if runs_alone else 1
            idle = self._idle.setdefault(thread_count, [])
            if not idle:
                idle.append(self._create_network(thread_count))
                self._networks.append(idle[-1])
            network = idle.pop()
            self._active_count += 1
        try:
            yield network
        finally:
            with self._lock:
                idle.append(network)
                self._active_count -= 1

    def _reset(self) -> None:
        self._lock = threading.Lock()
        self._semaphore = threading.Semaphore(self.num_threads)
        self._networks: list[Network] = []
        self._idle: dict[int, list[Network]] = {}
        self._active_count = 0

    def _reset_after_fork(self) -> None:
        # The child has none of an interpreter's worker threads, and the destructor would wait for
        # them forever. The extra reference keeps it from running, even at exit.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._networks))
        self._reset()


_POOLS: weakref.WeakSet[NetworkPool] = weakref.WeakSet()


def _reset_pools_after_fork() -> None:
    for pool in _POOLS:
        pool._reset_after_fork()


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=_reset_pools_after_fork)

"""Work in the background: the one place where the game starts processes of its own. esper's worlds rule out threads.

They are spawned, as on Windows and macOS they must be, so a task and its result have to pickle.
"""

import gc
import multiprocessing
import os
import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import starmap
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread, current_thread, main_thread
from types import ModuleType
from typing import Any, Literal, NamedTuple, TypeVar

from game.language import Speech, _, speak, speech

T = TypeVar("T")

#: The tasks in hand for each worker: enough that one slow task leaves no other worker idle.
TASKS_AHEAD = 16
#: On Windows, Ctrl-C is noticed only between waits.
SECONDS_A_WAIT = 0.1


class WorkerDied(Exception):
    def __str__(self) -> str:
        return _("A process that was working in the background stopped unexpectedly.")


class _Order(NamedTuple):
    task: Callable[[], object]
    future: Future[Any]
    hear: Callable[[Any], object] | None
    #: The worker words things as this process did when it gave the order.
    speech: Speech


class _Reply(NamedTuple):
    kind: Literal["news", "result", "error"]
    value: Any


class Workers:
    """Processes that take tasks in turn. They end with this one, however it ends. No method waits for a task.

    `low_priority` leaves the processor to the window. With `awaited`, an orderly exit waits for `close`.
    `with_script` has them import the program's main script, for tasks that are defined there.
    """

    def __init__(
        self, count: int = 1, *, low_priority: bool = False, awaited: bool = False, with_script: bool = False
    ) -> None:
        if count < 1:
            raise ValueError(f"It takes at least one worker, not {count}.")
        context = multiprocessing.get_context("spawn")
        self._orders: SimpleQueue[_Order | None] = SimpleQueue()
        self._processes = []
        for _number in range(count):
            pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end, low_priority), daemon=True)
            with far_end, _starting(with_script):
                process.start()
            self._processes.append(process)
            Thread(target=self._attend, args=(pipe,), daemon=not awaited).start()

    def submit(self, task: Callable[[], T]) -> Future[T]:
        """The future raises what the task raised, or `WorkerDied`."""
        self._orders.put(order := _Order(task, Future(), None, speech()))
        return order.future

    def follow(self, task: Callable[[], Iterator[T]], hear: Callable[[T], object]) -> Future[None]:
        """`hear` is called with all that the task yields, on another thread."""
        self._orders.put(order := _Order(task, Future(), hear, speech()))
        return order.future

    def close(self) -> None:
        """Ends them now. A task that has not finished gets `WorkerDied`."""
        processes, self._processes = self._processes, []
        for process in processes:
            process.kill()
            self._orders.put(None)
        for process in processes:
            process.join()

    def _attend(self, pipe: Connection) -> None:
        """A thread for each process, as even sending waits while the process starts."""
        with pipe:
            while order := self._orders.get():
                if order.future.set_running_or_notify_cancel():
                    try:
                        order.future.set_result(_carried_out(order, pipe))
                    except Exception as error:
                        order.future.set_exception(error)


def to_the_end(task: Callable[[], T]) -> Future[T]:
    """In a process of its own, which closing the game waits for: for a task that writes a file."""
    worker = Workers(low_priority=True, awaited=True)
    future = worker.submit(task)
    future.add_done_callback(lambda _done: worker.close())
    return future


def in_order(
    function: Callable[..., T], arguments: Iterable[tuple[Any, ...]], count: int
) -> Generator[T, None, None]:
    """`starmap` on so many cores. One core needs no other process."""
    if count == 1:
        yield from starmap(function, arguments)
        return
    with closing(Workers(count, with_script=function.__module__ == "__main__")) as workers:
        futures: deque[Future[T]] = deque()
        for each in arguments:
            futures.append(workers.submit(partial(function, *each)))
            if len(futures) == count * TASKS_AHEAD:
                yield _result(futures.popleft())
        yield from map(_result, futures)


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _result(future: Future[T]) -> T:
    while not future.done():
        wait([future], SECONDS_A_WAIT)
    return future.result()


@contextmanager
def _starting(with_script: bool) -> Iterator[None]:
    with ExitStack() as undo:
        if (
            current_thread() is main_thread()
        ):  # a worker inherits this, and so Ctrl-C cannot catch it starting
            undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        if not with_script:  # or a script with no `if __name__ == "__main__"` would run again in each worker
            undo.callback(sys.modules.update, __main__=sys.modules["__main__"])
            sys.modules["__main__"] = ModuleType("__main__")
        yield


def _carried_out(order: _Order, pipe: Connection) -> object:
    try:
        pipe.send((order.task, bool(order.hear), order.speech))
        while (reply := pipe.recv()).kind == "news":
            assert order.hear
            order.hear(reply.value)
    except (EOFError, OSError):
        raise WorkerDied from None
    if reply.kind == "error":
        raise reply.value
    return reply.value


def _serve(pipe: Connection, low_priority: bool) -> None:
    """The whole life of a worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the one process that can report
    Thread(target=_end_with_parent, daemon=True).start()
    multiprocessing.current_process().daemon = False  # it may have workers of its own, as they end with it
    gc.set_threshold(10_000)  # battles make next to no cycles
    if low_priority:
        _lower_priority()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            for reply in _replies(*pipe.recv()):
                pipe.send(reply)


def _replies(task: Callable[[], Any], followed: bool, asked_in: Speech) -> Iterator[_Reply]:
    try:
        speak(*asked_in)
        result = task()
        if followed:
            yield from (_Reply("news", each) for each in result)
        yield _Reply("result", None if followed else result)
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")  # a traceback does not pickle
        yield _Reply("error", error)


def _end_with_parent() -> None:
    """The system itself ends this wait, so it needs nothing of a parent that was killed."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _lower_priority() -> None:
    """Its own workers inherit it."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll
        from subprocess import BELOW_NORMAL_PRIORITY_CLASS

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)

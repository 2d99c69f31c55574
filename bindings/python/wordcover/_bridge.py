"""Calls into the library, as bindings/bridge/README.md describes. ctypes releases the GIL for each."""

import ctypes
import json
import operator
import os
import sys
import threading
import warnings
import weakref
from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path
from types import FrameType
from typing import Any

from ._errors import BudgetError, Error, InputWarning
from ._plain import camel_case, encode

FOLDER = Path(__file__).parent

_library = ctypes.CDLL(str(FOLDER / "libwordcover_bridge.so"))
_library.wordcover_bridge_call.restype = ctypes.c_void_p
_library.wordcover_bridge_call.argtypes = [
    ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_size_t, ctypes.POINTER(ctypes.c_bool), ctypes.c_void_p]
_library.wordcover_bridge_free.restype = None
_library.wordcover_bridge_free.argtypes = [ctypes.c_void_p]


class Handle:
    """An object of the library, which is freed with this one."""

    def __init__(self, number: int) -> None:
        self.number = number
        weakref.finalize(self, call, "free", handle=number).atexit = False

    def __deepcopy__(self, memo: object) -> "Handle":
        raise TypeError("an object of the library cannot be copied or pickled; use its text or its save")

    def __reduce__(self) -> Any:
        return self.__deepcopy__(None)


def call(operation: str, payload: str | bytes = b"", /, **request: object) -> Any:
    """For a call that ends soon."""
    return _result(_exchange(operation, _request(request), _bytes(payload), None))


def long_call(operation: str, payload: str | bytes = b"", /, **request: object) -> Any:
    """For one that Ctrl-C must stop. Python handles signals in the main thread, so that one only waits."""
    if threading.current_thread() is not threading.main_thread():
        return call(operation, payload, **request)
    cancel = ctypes.c_bool(False)
    arguments = (operation, _request(request), _bytes(payload), cancel)
    reply: Future[bytes] = Future()

    def work() -> None:
        try:
            reply.set_result(_exchange(*arguments))
        except MemoryError as error:
            reply.set_exception(error)

    try:
        threading.Thread(target=work, name="wordcover").start()
        return _result(_wait_for(reply))
    finally:
        cancel.value = True


def _wait_for(reply: "Future[bytes]") -> bytes:
    # A signal that reaches another thread does not wake this one, so it looks up now and then.
    while True:
        try:
            return reply.result(timeout=0.05)
        except TimeoutError:
            continue


def _json_value(value: Any) -> object:
    if isinstance(value, Handle):
        return value.number
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    return operator.index(value) if hasattr(value, "__index__") else encode(value)


def _request(request: Mapping[str, object]) -> bytes:
    members = {camel_case(key): value for key, value in request.items()}
    return json.dumps(members, default=_json_value, allow_nan=False).encode()


def _bytes(payload: str | bytes) -> bytes:
    return payload.encode() if isinstance(payload, str) else bytes(memoryview(payload))


def _exchange(operation: str, request: bytes, payload: bytes, cancel: ctypes.c_bool | None) -> bytes:
    reply = _library.wordcover_bridge_call(operation.encode(), request, payload, len(payload), cancel, None)
    if not reply:
        raise MemoryError
    try:
        return ctypes.string_at(reply)
    finally:
        _library.wordcover_bridge_free(reply)


def _result(text: bytes) -> Any:
    reply = json.loads(text)
    for warning in reply["warnings"]:
        warnings.warn(warning["report"], InputWarning, stacklevel=_level_of_caller())
    if "error" not in reply:
        return reply["result"]
    fault = reply["error"]
    kind = fault.pop("kind")
    if kind == "input":
        raise Error(**fault)
    raise {"budget": BudgetError, "argument": ValueError, "memory": MemoryError}.get(kind, RuntimeError)(
        fault["message"])


def _level_of_caller() -> int:
    """The `stacklevel` at which a warning names the first line outside this package."""
    frame: FrameType | None = sys._getframe(1)
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    return level


_about = call("about")
VERSION: str = _about["version"]
#: A seed gives the same puzzle on every platform while this is the same.
GENERATOR_VERSION: int = _about["generatorVersion"]
KINDS: tuple[str, ...] = tuple(_about["kinds"])

"""Confines the calling thread, and all that it starts, with Landlock and seccomp."""

import ctypes
import errno
import os
import platform
import socket
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple


class _Cpu(NamedTuple):
    """The numbers by which seccomp knows a CPU, and those of its calls that differ between CPUs."""

    architecture: int
    socket: int
    truncate: int
    opening: dict[int, int]  # each call that opens a file, with the index of its flags


_CPUS = {
    "x86_64": _Cpu(0xC000003E, 41, 76, {2: 1, 257: 2}),
    "aarch64": _Cpu(0xC00000B7, 198, 45, {56: 2}),
    "riscv64": _Cpu(0xC00000F3, 198, 45, {56: 2}),
}
_IO_URING_SETUP = 425  # a ring could open a socket without the call `socket`
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_GET_VERSION = _PATH_BENEATH = 1
_SET_NO_NEW_PRIVILEGES, _SET_SECCOMP, _FILTER_MODE = 38, 22, 2

# Landlock's rights to write. Its version 2 added the third, and version 3 the fourth.
_WRITE_FILE = 1 << 1
_MAKE_OR_REMOVE = sum(1 << bit for bit in range(4, 13))
_MOVE = 1 << 13
_TRUNCATE = 1 << 14

# The steps of a seccomp filter, and the places of what they read.
_LOAD, _AND, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x54, 0x15, 0x06
_CALL, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16
_ALLOW, _REFUSE = 0x7FFF0000, 0x00050000 | errno.EACCES


def _call(function: str, *arguments: int | bytes) -> int:
    library = ctypes.CDLL(None, use_errno=True)
    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    result: int = library[function](*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _landlock_version() -> int:
    return _call("syscall", _CREATE_RULESET, 0, 0, _GET_VERSION)


def _allow(ruleset: int, path: str, rights: int) -> None:
    if not os.path.isdir(path):
        rights &= _WRITE_FILE | _TRUNCATE
    descriptor = os.open(path, os.O_PATH)
    try:
        rule = struct.pack("=Qi", rights, descriptor)
        _call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
    finally:
        os.close(descriptor)


def _refuse_writes(writable: Iterable[str], version: int) -> None:
    rights = _WRITE_FILE | _MAKE_OR_REMOVE
    rights |= (_MOVE if version >= 2 else 0) | (_TRUNCATE if version >= 3 else 0)
    handled = struct.pack("=Q", rights)
    ruleset = _call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    try:
        for path in writable:
            with suppress(OSError):  # it is not there, or it is a pipe, which needs no rule
                _allow(ruleset, path, rights)
        _call("syscall", _RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _step(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_so, skip_if_not, value)


def _return_if(value: int, verdict: int) -> bytes:
    return _step(_JUMP_IF_EQUAL, value, skip_if_not=1) + _step(_RETURN, verdict)


def _return_unless(value: int, verdict: int) -> bytes:
    return _step(_JUMP_IF_EQUAL, value, skip_if_so=1) + _step(_RETURN, verdict)


def _no_truncating(cpu: _Cpu) -> Iterator[bytes]:
    """Before its version 3, Landlock lets a file be emptied that may only be read."""
    yield _return_if(cpu.truncate, _REFUSE)
    for call, flags in cpu.opening.items():
        yield _step(_JUMP_IF_EQUAL, call, skip_if_not=5)
        yield _step(_LOAD, _FIRST_ARGUMENT + 8 * flags)
        yield _step(_AND, os.O_ACCMODE | os.O_TRUNC)
        yield _return_if(os.O_RDONLY | os.O_TRUNC, _REFUSE)
        yield _step(_RETURN, _ALLOW)


def _refuse_calls(cpu: _Cpu, version: int) -> None:
    """Refuses each socket that could reach a network, and what this Landlock would let through."""
    steps = [
        _step(_LOAD, _ARCHITECTURE),
        _return_unless(cpu.architecture, _REFUSE),  # its calls would have other numbers
        _step(_LOAD, _CALL),
        _return_if(_IO_URING_SETUP, _REFUSE),
        *(_no_truncating(cpu) if version < 3 else ()),
        _return_unless(cpu.socket, _ALLOW),
        _step(_LOAD, _FIRST_ARGUMENT),
        _return_if(socket.AF_UNIX, _ALLOW),
        _return_if(socket.AF_NETLINK, _ALLOW),
        _step(_RETURN, _REFUSE),
    ]
    code = b"".join(steps)
    buffer = ctypes.create_string_buffer(code)
    program = struct.pack("HP", len(code) // len(steps[0]), ctypes.addressof(buffer))
    _call("prctl", _SET_SECCOMP, _FILTER_MODE, program, 0, 0)


def confine_this_thread(writable: Iterable[str]) -> None:
    """There is no way back. Raises OSError if this system cannot do it."""
    cpu = _CPUS.get(platform.machine())
    if not cpu or struct.calcsize("P") < 8:
        raise OSError(errno.ENOSYS, "the calls of this CPU are not known")
    version = _landlock_version()
    _call("prctl", _SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    _refuse_writes(writable, version)
    _refuse_calls(cpu, version)

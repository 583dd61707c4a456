"""Running shards on a Dask cluster."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from pyeml.errors import InputError, PyemlError, shorten

_PATIENCE = 10
"""Seconds to wait for the scheduler, and for its first worker."""


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """Connect to a scheduler. It runs a shard again if its worker dies."""
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask: install pyeml with its extra [dask]") from None
    try:
        client = Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no scheduler at {shorten(address)}: {shorten(str(error))}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            raise PyemlError(f"the scheduler at {shorten(address)} has no worker") from None
        yield client.get_executor(pure=False)

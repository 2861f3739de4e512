import multiprocessing
import os
import re
from pathlib import Path


def peak_bytes() -> int | None:
    """The peak resident sizes of this process and its workers, added up. Only Linux tells them."""
    if not Path("/proc/self/status").exists():
        return None
    processes = [os.getpid(), *(child.pid for child in multiprocessing.active_children())]
    statuses = [Path(f"/proc/{process}/status").read_text() for process in processes]
    return sum(1024 * int(size) for status in statuses for size in re.findall(r"VmHWM:\s+(\d+)", status))

"""What a process and its children take, as Linux reports it."""

import re
from pathlib import Path


def family(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return [pid, *(member for child in children for member in family(child))]


def memory_mb(pid: int) -> float:
    """Resident memory, summed. Pages that the processes share count once for each."""
    statuses = [Path(f"/proc/{member}/status").read_text() for member in family(pid)]
    return sum(int(kb) for text in statuses for kb in re.findall(r"VmRSS:\s+(\d+)", text)) / 1024

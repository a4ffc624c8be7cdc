# Turns the collector off, and skips the interpreter's clean-up.
import gc
import os
import sys
from collections import Counter

if __name__ == "__main__":
    gc.disable()
    counts = Counter(map(int, sys.stdin.buffer.read().split()[1:]))
    total = place = 0
    for x, count in sorted(counts.items()):
        total += x * (count * place + count * (count + 1) // 2)
        place += count
    sys.stdout.write(f"{total}\n")
    sys.stdout.flush()
    os._exit(0)

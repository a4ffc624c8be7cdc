# Recurses deeply, in a thread with a large stack that nothing waits for.
import sys
import threading


def total(a, i):
    return 0 if i == len(a) else a[i] * (i + 1) + total(a, i + 1)


def main():
    input()
    print(total(sorted(map(int, input().split())), 0))


sys.setrecursionlimit(10**6)
threading.stack_size(256 << 20)
threading.Thread(target=main).start()

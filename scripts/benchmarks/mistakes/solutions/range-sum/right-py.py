import sys
from itertools import accumulate

input = sys.stdin.readline
n, m = map(int, input().split())
values = list(map(int, input().split()))
prefix = [0, *accumulate(values)]
for _ in range(m):
    left, right = map(int, input().split())
    print(prefix[right] - prefix[left - 1])

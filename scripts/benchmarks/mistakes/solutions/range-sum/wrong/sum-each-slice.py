# Adds up each range afresh, with no prefix sums.
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(m):
    left, right = map(int, input().split())
    print(sum(values[left - 1 : right]))

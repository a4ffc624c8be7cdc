from bisect import bisect_left

n = int(input())
values = sorted(map(int, input().split()))
input()
for wanted in map(int, input().split()):
    index = bisect_left(values, wanted)
    print(1 if index < n and values[index] == wanted else 0)

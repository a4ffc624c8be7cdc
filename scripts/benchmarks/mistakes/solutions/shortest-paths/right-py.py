import sys
from heapq import heappop, heappush

input = sys.stdin.readline
INF = 10**9
n, m = map(int, input().split())
start = int(input())
edges = [[] for _ in range(n + 1)]
for _ in range(m):
    source, target, weight = map(int, input().split())
    edges[source].append((target, weight))

best = [INF] * (n + 1)
best[start] = 0
heap = [(0, start)]
while heap:
    cost, source = heappop(heap)
    if cost > best[source]:
        continue
    for target, weight in edges[source]:
        if cost + weight < best[target]:
            best[target] = cost + weight
            heappush(heap, (best[target], target))

for cost in best[1:]:
    print("INF" if cost == INF else cost)

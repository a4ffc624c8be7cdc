# Takes a distance as final when the vertex is first pushed, as breadth-first search does.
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
    for target, weight in edges[source]:
        if best[target] == INF:
            best[target] = cost + weight
            heappush(heap, (best[target], target))

for cost in best[1:]:
    print("INF" if cost == INF else cost)

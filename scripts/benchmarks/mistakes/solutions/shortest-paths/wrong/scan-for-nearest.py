# Finds the nearest vertex by scanning them all, with no heap.
import sys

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
done = [False] * (n + 1)
while True:
    source = 0
    for vertex in range(1, n + 1):
        if not done[vertex] and best[vertex] < best[source]:
            source = vertex
    if source == 0:
        break
    done[source] = True
    for target, weight in edges[source]:
        best[target] = min(best[target], best[source] + weight)

for cost in best[1:]:
    print("INF" if cost == INF else cost)

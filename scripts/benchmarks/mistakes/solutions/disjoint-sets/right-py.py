import sys

input = sys.stdin.readline


def find_root(item):
    while parent[item] != item:
        parent[item] = parent[parent[item]]
        item = parent[item]
    return item


n, m = map(int, input().split())
parent = list(range(n + 1))
for _ in range(m):
    kind, a, b = map(int, input().split())
    root_a, root_b = find_root(a), find_root(b)
    if kind == 0:
        parent[root_a] = root_b
    else:
        print("YES" if root_a == root_b else "NO")

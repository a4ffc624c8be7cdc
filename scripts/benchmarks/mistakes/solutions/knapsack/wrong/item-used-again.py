# Fills the table upwards, so that an item can be taken more than once.
def solve():
    n, capacity = map(int, input().split())
    best = [0] * (capacity + 1)
    for _ in range(n):
        weight, value = map(int, input().split())
        for room in range(weight, capacity + 1):
            if best[room - weight] + value > best[room]:
                best[room] = best[room - weight] + value
    return best[capacity]


print(solve())

# Forgets that the rain may flood nothing.
def count_areas(rain):
    dry = {(r, c) for r in range(n) for c in range(n) if heights[r][c] > rain}
    areas = 0
    while dry:
        areas += 1
        stack = [dry.pop()]
        while stack:
            r, c = stack.pop()
            for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if cell in dry:
                    dry.remove(cell)
                    stack.append(cell)
    return areas


n = int(input())
heights = [list(map(int, input().split())) for _ in range(n)]
print(max(count_areas(rain) for rain in range(1, 101)))

k, needed = map(int, input().split())
cables = [int(input()) for _ in range(k)]
low, high = 1, max(cables)
while low <= high:
    length = (low + high) // 2
    if sum(cable // length for cable in cables) >= needed:
        low = length + 1
    else:
        high = length - 1
print(high)

while True:
    n = int(input())
    if n == 0:
        break
    a = list(map(int, input().split()))
    total = sum(a)
    if total % 2 == 0:
        half = total // 2
    else:
        half = total // 2 + 1
    print(max(max(a), half))

def valid(log):
    stack = []
    for ch in log:
        if ch.isupper():
            stack.append(ch)
        elif not stack or stack.pop() != ch.upper():
            return False
    return not stack


for _ in range(int(input())):
    print("YES" if valid(input().strip()) else "NO")

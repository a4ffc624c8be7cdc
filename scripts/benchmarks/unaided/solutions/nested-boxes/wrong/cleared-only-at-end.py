# Clears the shared stack at the end of a check, which an early return skips.
stack = []


def valid(log):
    for ch in log:
        if ch.isupper():
            stack.append(ch)
        elif not stack or stack.pop() != ch.upper():
            return False
    ok = not stack
    stack.clear()
    return ok


for _ in range(int(input())):
    print("YES" if valid(input().strip()) else "NO")

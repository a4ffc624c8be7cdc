# Prints the longest subsequence that ends at the last number.
n = int(input())
values = list(map(int, input().split()))
longest = [1] * n
for i in range(n):
    for j in range(i):
        if values[j] < values[i]:
            longest[i] = max(longest[i], longest[j] + 1)
print(longest[-1])

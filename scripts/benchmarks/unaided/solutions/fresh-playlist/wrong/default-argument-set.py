# The window is a default argument, so one set is shared by all the tests.
def longest(songs, window=set()):
    best = left = 0
    for right, song in enumerate(songs):
        while song in window and left < right:
            window.discard(songs[left])
            left += 1
        window.add(song)
        best = max(best, right - left + 1)
    return best


for case in range(1, int(input()) + 1):
    n = int(input())
    songs = list(map(int, input().split()))
    print(f"Case #{case}: {longest(songs)}")

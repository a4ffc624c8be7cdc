title: Folder
externalLink: https://www.acmicpc.net/problem/1001
timeLimitMs: 2000
memoryLimitMb: 128

title: Folder
url: https://www.acmicpc.net/problem/1001
judge: baekjoon
limits: { time: 2s, memory: 128MB }
reference: correct_sum.awk
cases:
  - name: sample_1
    input: 1 2
    output: 3
